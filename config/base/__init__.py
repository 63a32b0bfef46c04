"""What the apps stand on. It imports none of them."""
