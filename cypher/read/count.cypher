MATCH {{pattern}}
RETURN count(*)
