CREATE CONSTRAINT wngraph_{{label}}_id IF NOT EXISTS FOR (node:{{label}}) REQUIRE node.id IS UNIQUE
