"""What a studio's own server uses: keys, its accounts, events and webhooks."""
