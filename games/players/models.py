from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy

from games.engine.bots import Strength
from games.players.faces import BOTS, NOBODY, face_of
from games.players.names import MAX_NAME_LENGTH, shown_name, validate_name


class PlayerManager(UserManager["Player"]):
    def with_username(self, username: str | None) -> models.QuerySet["Player"]:
        """In any letter case. Unlike `iexact`, this uses the index."""
        return self.alias(lower=Lower("username")).filter(lower=Lower(models.Value(username)))

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.with_username(username).get()

    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **fields: Any
    ) -> "Player":
        """An address can be mistyped in a terminal too."""
        fields["unconfirmed_email"] = email or None
        return super().create_superuser(username, None, password, **fields)

    def banned(self) -> models.QuerySet["Player"]:
        return self.filter(is_active=False, is_deleted=False, bot="")


class Player(AbstractUser):
    """A guest, known only by a session, or an account that can sign in.

    Bots, deleted accounts and banned players are inactive.
    """

    name = models.CharField(
        "display name", max_length=MAX_NAME_LENGTH, blank=True, validators=[validate_name]
    )
    # These three are null, so that SQLite adds them without rebuilding the table and reusing ids.
    unconfirmed_email = models.EmailField(  # noqa: DJ001
        "unconfirmed email address", null=True, editable=False
    )
    own_face = models.CharField(max_length=16, null=True, editable=False)  # noqa: DJ001
    word_language = models.CharField(max_length=8, null=True, editable=False)  # noqa: DJ001
    is_guest = models.BooleanField("guest", default=False)
    is_deleted = models.BooleanField("deleted", default=False, editable=False)
    bot = models.CharField(max_length=8, blank=True, editable=False, help_text="A bot's strength.")

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = "player"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_username_in_any_case",
                violation_error_message=gettext_lazy("That username is taken."),
            )
        ]

    def __str__(self) -> str:
        return shown_name(self.stored_name)

    def clean(self) -> None:
        super().clean()
        if self.username and not (self.name or self.is_guest):
            validate_name(str(self))  # the username is then what others see

    @property
    def stored_name(self) -> str:
        """The same for every reader, and so fit to be shared. `shown_name` words it for one."""
        if self.bot:
            return BOTS[Strength(self.bot)].name
        return self.name or self.username[:MAX_NAME_LENGTH]

    @property
    def face(self) -> str:
        if self.bot:
            return BOTS[Strength(self.bot)].face
        return NOBODY if self.is_deleted or not self.pk else face_of(self.pk, self.own_face)

    @property
    def newest_email(self) -> str:
        return self.unconfirmed_email or self.email

    @property
    def is_account(self) -> bool:
        """Whether this is an account in good standing, which has a profile."""
        return self.is_active and not (self.is_guest or self.is_deleted or self.bot)
