"""The routes under `/server/`, for a studio's own server."""
