"""A signed-in supervisor."""

from trainer.base.clock import Clock
from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.site.keys import Signer
from trainer.site.roles import Right, Role

IDLE_MINUTES = 5


class Session:
    def __init__(
        self, supervisor: str, name: str, signer: Signer, clock: Clock, role: Role = Role.SUPERVISOR
    ) -> None:
        self.role = role
        self.supervisor = supervisor
        self.name = name
        self._signer: Signer | None = signer
        self._clock = clock
        self._last_seen = self._times()

    @property
    def is_over(self) -> bool:
        """Idle on either clock, since the steady one may stop while the PC sleeps."""
        idle = max(now - then for now, then in zip(self._times(), self._last_seen, strict=True))
        if idle >= 60 * IDLE_MINUTES:
            self.end()
        return self._signer is None

    @property
    def signer(self) -> Signer:
        if self.is_over or self._signer is None:
            raise Refused(tr("The supervisor was signed out. Sign in again."))
        return self._signer

    def require(self, right: Right) -> None:
        """For work that signs nothing. The log checks the role of whatever is signed."""
        if not self.role.has(right):
            raise self.role.refusal()

    def touch(self) -> None:
        if not self.is_over:
            self._last_seen = self._times()

    def end(self) -> None:
        self._signer = None

    def _times(self) -> tuple[float, float]:
        return self._clock.steady_ms() / 1000, self._clock.now().timestamp()
