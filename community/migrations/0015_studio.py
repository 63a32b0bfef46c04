import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import community.models.games


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0014_second_readings"),
    ]

    operations = [
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="account",
                        serialize=False,
                        to="community.player",
                    ),
                ),
                ("external_id", models.CharField(max_length=255, unique=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("comments", "Comments"), ("releases", "Releases")], max_length=10
                    ),
                ),
                (
                    "game",
                    models.CharField(choices=community.models.games.game_choices, max_length=20),
                ),
                ("html", models.BooleanField(default=False)),
                ("file_name", models.CharField(max_length=255)),
                ("size", models.PositiveIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("uploading", "The upload has not finished"),
                            ("checking", "Checking"),
                            ("checked", "Checked, and not imported yet"),
                            ("faulty", "The file has faults"),
                            ("storing", "Importing"),
                            ("done", "Imported"),
                            ("stopped", "Stopped"),
                        ],
                        default="uploading",
                        max_length=10,
                    ),
                ),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("report", models.JSONField(default=dict)),
                ("by", models.CharField(max_length=150)),
                ("language", models.CharField(max_length=2)),
                ("busy_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="OldTotals",
            fields=[
                ("game", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("views", models.PositiveIntegerField(default=0)),
                ("ratings", models.JSONField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="RecoveryCode",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="community.player",
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="StudioChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("add_key", "Made a key"),
                            ("revoke_key", "Revoked a key"),
                            ("add_webhook", "Added a webhook"),
                            ("switch_on", "Switched a webhook on"),
                            ("switch_off", "Switched a webhook off"),
                            ("gone", "A receiver answered 410, which switched its webhook off"),
                            ("rotate", "Rotated a webhook's secret"),
                            ("revoke_webhook", "Revoked a webhook"),
                            ("send_test", "Sent a test"),
                            ("send_again", "Sent again"),
                            ("import_comments", "Imported comments"),
                            ("import_releases", "Imported releases"),
                            ("import_totals", "Set the old site's counts"),
                        ],
                        max_length=20,
                    ),
                ),
                ("subject", models.TextField()),
                ("by", models.CharField(max_length=150)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("url", models.CharField(max_length=500)),
                ("types", models.JSONField(default=list)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("on", "Switched on"),
                            ("off", "Switched off"),
                            ("gone", "Switched off by a 410"),
                            ("revoked", "Revoked"),
                        ],
                        default="on",
                        max_length=10,
                    ),
                ),
                ("secret", models.CharField(max_length=64)),
                ("old_secrets", models.JSONField(default=dict)),
                ("busy_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="comment",
            name="old_name",
            field=models.CharField(db_default="", default="", editable=False, max_length=100),
        ),
        migrations.AddField(
            model_name="comment",
            name="old_name_refused",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.CreateModel(
            name="ServerEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("type", models.CharField(max_length=30)),
                ("data", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("position", models.BigIntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("position", None)),
                        fields=["id"],
                        name="event_to_number",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("position__isnull", False)),
                        fields=("position",),
                        name="one_event_in_a_place",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ServerKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("last_used_at", models.DateTimeField(editable=False, null=True)),
                ("revoked_at", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("revoked_at", None)),
                        fields=("name",),
                        name="one_key_of_a_name",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ImportPiece",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("offset", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pieces",
                        to="community.import",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("job", "offset"), name="one_piece_a_place")
                ],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("tried_at", models.DateTimeField(null=True)),
                ("delivered", models.BooleanField(default=False)),
                ("status", models.PositiveSmallIntegerField(null=True)),
                (
                    "fault",
                    models.CharField(
                        choices=[
                            ("unknown_host", "The host name was not found"),
                            ("private", "A private address needs TEFUDA_WEBHOOKS_PRIVATE=on"),
                            ("no_connection", "Could not connect"),
                            ("tls", "The certificate or the TLS handshake failed"),
                            ("timeout", "No answer in time"),
                            ("bad_answer", "The answer was cut off, or was not HTTP"),
                        ],
                        default="",
                        max_length=20,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="community.serverevent",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="community.webhook",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["webhook", "id"], name="delivery_by_webhook"),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["webhook", "due_at", "id"],
                        name="delivery_due",
                    ),
                    models.Index(
                        condition=models.Q(("delivered", False)),
                        fields=["webhook", "id"],
                        name="delivery_not_delivered",
                    ),
                ],
            },
        ),
    ]
