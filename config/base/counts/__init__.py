"""Counts of a table's rows, which the database keeps up to date with triggers.

A trigger runs in the transaction that changes the rows, whichever release or tool that is. So a
count is right under any rollback, bulk update or purge, and during an upgrade.
"""
