MATCH (model:WngraphModel {id: $name})
RETURN model.text
