from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0003_challenges_lose_their_heirs"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="stretch",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
