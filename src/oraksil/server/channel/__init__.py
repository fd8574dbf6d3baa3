"""What any group of sockets needs, whatever it is for: a lock, connections and presence."""
