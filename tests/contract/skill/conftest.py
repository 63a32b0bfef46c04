from tests.community.services.fixtures import moderator, queries

__all__ = ["moderator", "queries"]
