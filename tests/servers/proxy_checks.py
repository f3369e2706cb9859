"""What the tests of nginx and of Caddy both ask of a deployment."""

FORGED = {"X-Forwarded-For": "192.0.2.66", "X-Forwarded-Proto": "http"}


def submit(http, path, form, files=None, **headers):
    """Post a form as a browser would, also where httpx would keep a Secure cookie back."""
    token = http.get("/").cookies["csrftoken"]
    cookies = "; ".join(f"{name}={value}" for name, value in http.cookies.items())
    headers = {"Origin": str(http.base_url), "Cookie": cookies} | headers
    form = form | {"csrfmiddlewaretoken": token}
    return http.post(path, data=form, files=files, headers=headers)


def address_seen(public, http, **headers):
    """The site stores where a wrong password came from."""
    public.sites[0].sql("DELETE FROM accounts_guess")
    answer = submit(http, "/account/sign-in", {"username": "a", "password": "b"}, **headers)
    assert answer.status_code == 200
    [(address,)] = public.sites[0].sql("SELECT address FROM accounts_guess")
    return address


LOGGED_AS = {
    "/games/abcdefghhushhush": "/games/abcdefgh...",
    "/GAMES/ABCDEFGHHUSHHUSH": "/...",
    "//games/abcdefgh%68ushhush/review": "/games/abcdefgh...",
    "/api/games/abcdefghhushhush/join": "/api/games/abcdefgh...",
    "/ws/games/abcdefghhushhush": "/ws/games/abcdefgh...",
    "/rooms/HUSH34/screen": "/rooms/...",
    "/api/rooms/hush34": "/api/rooms/...",
    "/ws/rooms/HUSH34": "/ws/rooms/...",
    "/join?code=HUSH34": "/join",
    "/account/sign-in?next=/rooms/HUSH34": "/account/sign-in",
    "/account/reset/MQ/hush": "/account/reset/...",
    "/account/email/hush": "/account/email/...",
    "/admin/play/game/abcdefghhushhush/change/": "/admin/play/...",
    "/static/play/game.js?v=hush": "/static/play/game.js",
}


def follow_secret_links(visitor):
    for path in LOGGED_AS:
        visitor.http.get(visitor.site.url + path, headers={"Referer": "https://a.example/hush"})


def logs_with_a_secret(public):
    return [log for log in public.folder.glob("*.log") if "hush" in log.read_text().lower()]
