"""Transactions that Evennia's caches are rolled back with.

Evennia keeps one copy of each object and Attribute in memory. After a plain rollback that copy
would still have what the database has lost, and the next write would save it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import DatabaseError, transaction
from django.db.models.signals import m2m_changed, pre_delete, pre_save
from django.db.transaction import TransactionManagementError
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB
from evennia.utils.idmapper.models import SharedMemoryModel

#: What the open transactions have touched, each with the id that it had then.
_touched: list[tuple[Any, int | None]] = []
_depth = 0


def is_open() -> bool:
    """The caller is within `atomic`."""
    return _depth > 0


def first_failure(error: BaseException) -> BaseException:
    """What went wrong. Evennia repeats a failed write, which Django refuses with another error."""
    cause = error.__cause__
    return cause if cause and isinstance(error, TransactionManagementError) else error


@contextmanager
def atomic() -> Iterator[None]:
    """Django's `transaction.atomic`, for code that may write to Evennia's objects."""
    global _depth
    start, _depth = len(_touched), _depth + 1
    try:
        with transaction.atomic():
            yield
            if transaction.get_rollback():  # Django would roll back without a word
                raise DatabaseError("A write failed, and whatever made it carried on.")
    except Exception:
        if _touched[start:]:
            _restore(_touched[start:])
        raise
    finally:
        _depth -= 1
        if not _depth:
            _touched.clear()


def _note(instance: Any, **kwargs: Any) -> None:
    if _depth and isinstance(instance, SharedMemoryModel):
        _touched.append((instance, instance.pk))


for _signal in (pre_save, pre_delete, m2m_changed):
    _signal.connect(_note)


def _restore(touched: list[tuple[Any, int | None]]) -> None:
    rooms: set[int | None] = set()
    for instance, pk in touched:
        try:
            rooms |= _reread(instance, pk or instance.pk)
        except DatabaseError:
            instance.flush_from_cache(force=True)
    for model in (ObjectDB, AccountDB, ScriptDB):
        for each in model.get_all_cached_instances():
            _forget_handlers(each)
    for room in filter(None, map(ObjectDB.get_cached_instance, rooms)):
        with suppress(DatabaseError):
            room.contents_cache.init()


def _reread(instance: Any, pk: int | None) -> set[int | None]:
    """Give something the fields that are stored. Returns the ids of where it was, and is."""
    stored = instance.__dbclass__._base_manager.filter(pk=pk).values().first() or {}
    rooms = {getattr(instance, "db_location_id", None), stored.get("db_location_id")}
    if not stored:  # it was never made, and its id will be given out again
        instance.flush_from_cache(force=True)
        instance.id = None
    elif instance.pk:
        vars(instance).update(stored)
        instance._state.fields_cache.clear()
    return rooms


def _forget_handlers(owner: Any) -> None:
    for name in ("attributes", "tags", "aliases", "permissions"):
        if name in vars(owner):
            getattr(owner, name).reset_cache()
    if hasattr(type(owner), "traits"):  # the traits contrib keeps its own copy
        vars(owner).pop("traits", None)
