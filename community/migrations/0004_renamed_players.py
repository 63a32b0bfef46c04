from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0003_first_releases_and_notices"),
    ]

    operations = [
        migrations.AlterField(
            model_name="nameflag",
            name="reason",
            field=models.CharField(
                choices=[
                    ("url", "Link"),
                    ("contact", "Contact details"),
                    ("address", "Address"),
                    ("school", "School"),
                    ("name", "Real name"),
                    ("abuse", "Abuse"),
                    ("spam", "Spam"),
                    ("other", "Other"),
                    ("renamed", "Renamed after a report or a reset"),
                ],
                max_length=10,
                verbose_name="reason",
            ),
        ),
    ]
