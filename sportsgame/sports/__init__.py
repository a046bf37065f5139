"""The sports that ship with the contrib. Each package here exports its `SPORT`."""
