"""The pages for a studio's own server: keys, webhooks, imports, and the log of all three."""

# No such permission exists, so it can't be granted. Administrators have every permission.
ADMINISTRATORS = "community.connect_studio"
