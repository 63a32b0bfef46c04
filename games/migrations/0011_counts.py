from django.db import migrations, models


class Migration(migrations.Migration):
    """`config.base.counts.triggers` fills the counts in, once the migrations have run."""

    dependencies = [
        ("games", "0010_matches_to_pack"),
    ]

    operations = [
        migrations.CreateModel(
            name="MatchCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("game", models.CharField(max_length=20)),
                ("status", models.CharField(max_length=10)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ResultCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("player_id", models.UUIDField(db_index=True)),
                ("game", models.CharField(max_length=20)),
                ("against", models.CharField(max_length=10)),
                ("api_level", models.PositiveSmallIntegerField()),
                ("rank", models.PositiveSmallIntegerField()),
                ("score", models.BigIntegerField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="participant",
            name="against",
            field=models.CharField(max_length=10, null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="api_level",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="ended_as",
            field=models.CharField(db_default="", default="", max_length=10),
        ),
        migrations.AddField(
            model_name="participant",
            name="game",
            field=models.CharField(db_default="", default="", max_length=20),
        ),
        migrations.AddField(
            model_name="participant",
            name="match_created_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="rules_version",
            field=models.SmallIntegerField(null=True),
        ),
    ]
