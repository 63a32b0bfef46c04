from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0017_first_daifugo_release"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="off_leaderboards",
            field=models.BooleanField(db_default=False, default=False, editable=False),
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
                    ("take_off_boards", "Took a player off the leaderboards"),
                    ("allow_on_boards", "Let a player back on the leaderboards"),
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
