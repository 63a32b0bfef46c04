from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_history_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="removed_at",
            field=models.DateTimeField(db_default=None, default=None, null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="removed_from",
            field=models.SmallIntegerField(db_default=None, default=None, null=True),
        ),
    ]
