"""Staff accounts and their clients."""

from base64 import b32decode

from django.contrib.auth.models import Group, User
from django.contrib.messages import get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django_otp.oath import totp

PASSWORD = "correct horse battery"


def account(role):
    user = User.objects.create_user(
        role, "", PASSWORD, is_staff=True, is_superuser=role == "administrator"
    )
    user.groups.set(Group.objects.filter(name__iexact=role))
    return user


def visitor(address="192.0.2.1"):
    return Client(REMOTE_ADDR=address, headers={"host": "localhost"})


def signed_in(role):
    client = visitor()
    client.force_login(account(role), "django.contrib.auth.backends.ModelBackend")
    return client


def log_in(client, name, password=PASSWORD, **options):
    return client.post("/admin/login/", {"username": name, "password": password}, **options)


def decide(client, do, rows=(), *, follow=False, **fields):
    ids = [str(row.pk) for row in rows]
    return client.post("/admin/decide/", {"do": do, "ids": ids, **fields}, follow=follow)


def said(response):
    return [str(message) for message in get_messages(response.wsgi_request)]


def upload(text, encoding="utf-8"):
    return SimpleUploadedFile("phrases.csv", text.encode(encoding))


class Phone:
    """An authenticator app. No code works twice, so each one is for the next half minute."""

    def __init__(self, shown_key):
        self.key, self.step = b32decode(shown_key.replace(" ", "")), -1

    def code(self):
        self.step += 1
        return f"{totp(self.key, drift=self.step):06}"
