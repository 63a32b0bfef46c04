from django.db import migrations, models


class Migration(migrations.Migration):
    """`config.base.counts.triggers` fills the counts in, once the migrations have run."""

    dependencies = [
        ("community", "0006_submissions"),
    ]

    operations = [
        migrations.CreateModel(
            name="AuthorCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("author_id", models.UUIDField(db_index=True)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="CommentCount",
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
                ("staff", models.BooleanField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="RatingCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("game", models.CharField(max_length=20)),
                ("score", models.PositiveSmallIntegerField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ReplyCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.BigIntegerField()),
                ("parent_id", models.UUIDField(db_index=True)),
                ("status", models.CharField(max_length=10)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
    ]
