"""Each of our sports' `Counterpart`, in a module named by the sport's key."""
