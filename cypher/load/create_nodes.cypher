UNWIND $rows AS row
CREATE (node:{{label}})
SET node = row
RETURN count(*)
