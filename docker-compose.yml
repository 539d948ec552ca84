# Neo4j with Graph Data Science, in place of the managed server. See docs/server.md.
services:
  neo4j:
    image: neo4j:2026.01.4-community
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to a password of 8 or more characters}"
      # The image fetches the GDS release that belongs to its own version, 2.26 for 2026.01.
      NEO4J_PLUGINS: '["graph-data-science"]'
      NEO4J_dbms_security_procedures_unrestricted: gds.*
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_heap_max__size: 2560m
      NEO4J_server_memory_pagecache_size: 1536m
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    volumes:
      - data:/data
    healthcheck:
      test:
        - CMD-SHELL
        - NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell 'RETURN gds.version()'
      interval: 10s
      timeout: 20s
      retries: 6
      start_period: 120s

volumes:
  data:
