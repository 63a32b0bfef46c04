"""Infrastructure that the apps share. It imports none of them."""
