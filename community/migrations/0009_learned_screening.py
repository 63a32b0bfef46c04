import uuid

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0008_thread_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="RetrainedModel",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("weights", models.BinaryField()),
                ("decisions", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="comment",
            name="doubt",
            field=models.CharField(
                blank=True,
                choices=[
                    ("secrecy", "a request for secrecy or a private talk"),
                    ("contact", "a way to get in touch or meet elsewhere"),
                    ("address", "telling or asking where someone lives"),
                    ("school", "telling or asking about someone's school"),
                    ("name", "telling or asking for a real name"),
                    ("abuse", "something that would hurt"),
                    ("url", "leading players to another site"),
                ],
                db_default="",
                default="",
                max_length=10,
                verbose_name="model's doubt",
            ),
        ),
        migrations.AddField(
            model_name="comment",
            name="doubt_score",
            field=models.PositiveSmallIntegerField(
                blank=True, null=True, verbose_name="model's score"
            ),
        ),
        migrations.AddField(
            model_name="comment",
            name="fingerprint",
            field=models.CharField(db_default="", default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="comment",
            name="gravity",
            field=models.SmallIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AddField(
            model_name="comment",
            name="held_by_model",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="comment",
            name="marks",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="switches",
            name="model_revision",
            field=models.UUIDField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="switches",
            name="public_play",
            field=models.BooleanField(
                db_default=True, default=True, verbose_name="play with strangers"
            ),
        ),
        migrations.AddField(
            model_name="switches",
            name="strictness",
            field=models.CharField(
                choices=[
                    ("off", "Off"),
                    ("lenient", "Lenient"),
                    ("normal", "Normal"),
                    ("strict", "Strict"),
                ],
                db_default="normal",
                default="normal",
                max_length=10,
                verbose_name="how strict the model is",
            ),
        ),
        migrations.AlterField(
            model_name="comment",
            name="attention",
            field=models.CharField(
                blank=True,
                choices=[
                    ("filter", "Flagged by the filter"),
                    ("reported", "Reported by players"),
                    ("new_player", "From a new player"),
                    ("model", "Held by the model"),
                    ("distress", "May be about self-harm"),
                    ("repeated", "Repeated by several new players"),
                ],
                max_length=10,
                verbose_name="needs attention",
            ),
        ),
        migrations.AlterField(
            model_name="decision",
            name="action",
            field=models.CharField(
                choices=[
                    ("approve", "Approved a comment"),
                    ("remove", "Removed a comment"),
                    ("restore", "Restored a comment"),
                    ("reply", "Replied as staff"),
                    ("mute", "Muted a player"),
                    ("unmute", "Unmuted a player"),
                    ("reset_name", "Reset a name"),
                    ("dismiss_name", "Dismissed a name report"),
                    ("start_holding", "Started holding new players' comments"),
                    ("stop_holding", "Stopped holding new players' comments"),
                    ("close_comments", "Closed a game's comments"),
                    ("open_comments", "Opened a game's comments"),
                    ("stop_public_play", "Turned off play with strangers"),
                    ("start_public_play", "Turned on play with strangers"),
                    ("set_strictness", "Changed how strict the model is"),
                    ("undo", "Undid a decision"),
                ],
                max_length=20,
                verbose_name="decision",
            ),
        ),
    ]
