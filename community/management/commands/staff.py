from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError

from community.management import errors
from community.services import staff

ROLES = {"admin": [], "moderator": [staff.MODERATOR], "editor": [staff.EDITOR]}


class Command(BaseCommand):
    help = "Add a console account, or let someone back into theirs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("task", choices=["add", "reset-password", "reset-two-factor", "unlock"])
        parser.add_argument("name")
        parser.add_argument("--role", choices=ROLES, default="moderator", help="for add")

    def handle(self, *args: Any, task: str, name: str, role: str, **options: Any) -> None:
        with errors.in_one_line():
            self.stdout.write(self._add(name, role) if task == "add" else self._repair(task, name))

    def _add(self, name: str, role: str) -> str:
        User(username=name).full_clean(exclude=["password"])
        password = staff.add_account(name, groups=ROLES[role], administrator=role == "admin")
        return f"Added {name} as {role}. Password: {password}"

    def _repair(self, task: str, name: str) -> str:
        user = User.objects.filter(username=name, is_staff=True).first()
        if user is None:
            raise CommandError(f"There is no console account named {name}.")
        if task == "reset-password":
            return f"New password for {name}: {staff.reset_password(user)}"
        if task == "reset-two-factor":
            staff.remove_second_factor(user)
            return f"{name} is logged out, and can log in by password and set up a new phone."
        staff.unlock(user)
        return f"{name} can log in again."
