"""What an author writes to have a program's behaviour judged."""

from dataclasses import dataclass

# Module names with their source. The last one is the entry.
Program = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Scenario:
    id: str
    title: str


@dataclass(frozen=True)
class Stage:
    id: str
    title: str
    scenarios: tuple[Scenario, ...]


@dataclass(frozen=True)
class Bench:
    stages: tuple[Stage, ...]
    service: Program
    driver: Program

    @property
    def scenarios(self) -> list[Scenario]:
        return [scenario for stage in self.stages for scenario in stage.scenarios]
