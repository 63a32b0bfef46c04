import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0018_off_leaderboards"),
        ("games", "0015_waiting_turns_index"),
    ]

    operations = [
        migrations.CreateModel(
            name="BoardCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("game", models.CharField(max_length=20)),
                ("listed_rating", models.IntegerField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="DailyCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("deal_id", models.BigIntegerField(db_index=True)),
                ("score", models.IntegerField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("day", models.DateField()),
                ("seed", models.CharField(max_length=64)),
                ("rules_version", models.PositiveSmallIntegerField()),
                ("strong_score", models.IntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="DailyEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("score", models.IntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("matches", models.PositiveIntegerField(default=0)),
                ("played_at", models.DateTimeField()),
                ("listed_rating", models.IntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="match",
            name="daily",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="rated",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="rating_changes",
            field=models.JSONField(null=True),
        ),
        migrations.AddIndex(
            model_name="boardcount",
            index=models.Index(fields=["game", "listed_rating"], name="board_count_by_rating"),
        ),
        migrations.AddConstraint(
            model_name="dailydeal",
            constraint=models.UniqueConstraint(fields=("day", "game"), name="one_deal_a_day"),
        ),
        migrations.AddField(
            model_name="dailyentry",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.dailydeal",
            ),
        ),
        migrations.AddField(
            model_name="dailyentry",
            name="match",
            field=models.OneToOneField(
                db_constraint=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="dailyentry",
            name="player",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="community.player",
            ),
        ),
        migrations.AddField(
            model_name="skill",
            name="player",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="community.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="dailyentry",
            constraint=models.UniqueConstraint(fields=("player", "deal"), name="one_try_a_day"),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=models.Index(
                condition=models.Q(("listed_rating__isnull", False)),
                fields=["game", "listed_rating", "player"],
                name="skill_board",
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=models.Index(
                condition=models.Q(("listed_rating__isnull", False)),
                fields=["played_at"],
                name="skill_board_by_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="one_skill_a_game"),
        ),
    ]
