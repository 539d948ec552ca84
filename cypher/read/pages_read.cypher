MATCH (reading:Reading)
WHERE reading.id STARTS WITH $prefix
RETURN collect(substring(reading.id, size($prefix)))
