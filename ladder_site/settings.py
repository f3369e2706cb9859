"""Settings, driven by the environment. Importing them creates nothing on disk."""

from email.utils import formataddr
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.functional import lazy
from platformdirs import user_data_dir

from ladder_site import environment, logs
from ladder_site.addresses import own_hosts
from ladder_site.storage.data_folder import stored_secret_key
from ladder_site.storage.postgresql.options import POOL, TIMEOUTS
from solver.languages import language_called, shipped_languages

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds static/ and templates/ inside this package; a checkout holds them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

env = environment.Env()

# Paths are made absolute, since a command may leave the folder that it was started in.
LADDER_DATA_DIR = (
    env("LADDER_DATA_DIR", Path, user_data_dir("word-ladder", appauthor=False))
    .expanduser()
    .absolute()
)
LADDER_PUBLIC_URL = env("LADDER_PUBLIC_URL", environment.origin, "")
LADDER_TRUSTED_PROXIES = env(
    "LADDER_TRUSTED_PROXIES", environment.networks, "127.0.0.1, ::1" if LADDER_PUBLIC_URL else []
)
LADDER_SITE_NAME = env("LADDER_SITE_NAME", environment.site_name, "Word Ladder")
LADDER_CONTACT = env("LADDER_CONTACT", environment.contact_link, "")
LADDER_DICTIONARY = env("LADDER_DICTIONARY", lambda path: path and str(Path(path).absolute()), "")
LADDER_DICTIONARY_ENCODING = env.str("LADDER_DICTIONARY_ENCODING", "")
LADDER_DICTIONARY_COLUMN = env.str("LADDER_DICTIONARY_COLUMN", "")
LADDER_LANGUAGES = env("LADDER_LANGUAGES", environment.languages, ",".join(shipped_languages()))
LADDER_FAMILY = env("LADDER_FAMILY", environment.on_or_off, "off")
LADDER_RATE_LIMITS = env("LADDER_RATE_LIMITS", environment.on_or_off, "on")
LADDER_PUSH_ORIGINS = env("LADDER_PUSH_ORIGINS", environment.origins, [])
LADDER_SECRET_KEY = env.str("LADDER_SECRET_KEY", "")
REDIS_URL = env("REDIS_URL", environment.redis_url, "")

DEBUG = False
SECRET_KEY = LADDER_SECRET_KEY or lazy(stored_secret_key, str)(LADDER_DATA_DIR)

INSTALLED_APPS = [
    "ladder_site",  # first, so that its commands replace Django's
    "games.pages",
    "games.accounts",
    "games.curation",
    "games.notifications",
    "games.rooms",
    "games.practice",
    "games.daily",
    "games.lobby",
    "games.ratings",
    "games.play",
    "games.puzzles",
    "games.realtime",
    "games.words",
    "games.players",
    "games",
    "solver",
    "channels",
    "ladder_site.admin_site.LadderAdminConfig",  # django.contrib.admin
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "ladder_site.middleware.csp.OwnSocketsCSPMiddleware",
    "ladder_site.middleware.static_files.StaticFilesMiddleware",
    "ladder_site.middleware.languages.PagesLocaleMiddleware",
    "ladder_site.middleware.nul_characters.replace_nuls",
    "ladder_site.middleware.links.mend_links",
    "ladder_site.middleware.api.ApiMiddleware",
    "ladder_site.middleware.csrf.accept_own_origin",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "games.players.middleware.renew_session",
    "ladder_site.middleware.signed_out_forms.keep_signed_out_forms",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

DATA_UPLOAD_MAX_NUMBER_FIELDS = 6000  # a year of proposed dailies, or 5,000 ticked puzzles

ROOT_URLCONF = "ladder_site.urls"
ASGI_APPLICATION = "ladder_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "games.pages.templatetags.site"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.players.identity.player_context",
                "games.play.own_language.word_list_context",
                "games.pages.activity.activity_context",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0  # for an address without today's version
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "ladder_site.middleware.static_files.VersionedStorage"},
}

_database = env("DATABASE_URL", environment.database, {})
if _database.get("ENGINE") == "django.db.backends.postgresql":
    _database["ENGINE"] = "ladder_site.storage.postgresql"
    _database["OPTIONS"] = TIMEOUTS | _database.get("OPTIONS", {}) | {"pool": POOL}
else:
    _database.setdefault("NAME", LADDER_DATA_DIR / "ladder.sqlite3")
    _database["ENGINE"] = "ladder_site.storage.sqlite3"
    _database["CONN_MAX_AGE"] = None  # opening the file costs more than a page's queries
    _database["OPTIONS"] = {
        # Writers queue for the lock as they begin, instead of failing halfway through.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL, so that an acknowledged move survives a power cut.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DATABASES = {"default": _database}
_on_sqlite = _database["ENGINE"] == "ladder_site.storage.sqlite3"
LADDER_BACKUPS = env("LADDER_BACKUPS", environment.on_or_off, "on") and _on_sqlite
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, object]] = {}  # a process that is alone needs none
if REDIS_URL:
    _redis_timeouts = {"socket_connect_timeout": 2, "socket_timeout": 2}
    CHANNEL_LAYERS = {
        "default": {
            # RedisChannelLayer drops idle sockets with redis-py 8.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, **_redis_timeouts}],
                "prefix": environment.channel_prefix(REDIS_URL, DATABASES["default"]["NAME"]),
            },
        }
    }

AUTH_USER_MODEL = "players.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_ENGINE = "games.players.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

_mail = env("LADDER_EMAIL_URL", environment.mail_server, {})
EMAIL_HOST = _mail.get("EMAIL_HOST", "")  # without one, the site offers no password reset
EMAIL_HOST_USER = _mail.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _mail.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_USE_TLS = _mail.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _mail.get("EMAIL_USE_SSL", False)
EMAIL_PORT = _mail.get("EMAIL_PORT") or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str(
    "LADDER_EMAIL_FROM",
    formataddr(
        (LADDER_SITE_NAME, f"no-reply@{urlsplit(LADDER_PUBLIC_URL).hostname or 'localhost'}")
    ),
)

if LADDER_PUBLIC_URL:
    _public_host = split_domain_port(LADDER_PUBLIC_URL.partition("://")[2])[0]
    ALLOWED_HOSTS = [_public_host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [LADDER_PUBLIC_URL]
else:
    ALLOWED_HOSTS = own_hosts()
CSRF_FAILURE_VIEW = "games.pages.errors.csrf_failure"

if LADDER_PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(LADDER_PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # HSTS preload lets anyone write the whole domain into browsers, which takes months to undo.
    # That is for the domain's owner to ask for, not for a game on it.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
else:
    # Browsers ignore this header on plain HTTP, and say so in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LANGUAGES = [(each.locale, each.name) for each in map(language_called, LADDER_LANGUAGES)]
LANGUAGE_CODE = LANGUAGES[0][0]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = env("LADDER_TIME_ZONE", environment.time_zone, "UTC")

LOGGING = logs.LOGGING
