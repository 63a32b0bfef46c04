from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0013_removals")]

    operations = [
        migrations.AddField(
            model_name="match", name="waiting_since", field=models.DateTimeField(null=True)
        ),
    ]
