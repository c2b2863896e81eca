"""JSON Schemas for editors, made from the schemas that the files are really read with."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from kitpress.kit.languages.locale import LocaleSettings
from kitpress.kit.schema import ComponentSchema, KitSchema, RowSchema
from kitpress.kit.variants import MAY_BE_FILES
from kitpress.layout.layers.read import KINDS
from kitpress.layout.template import BackSchema, PortraitSchema, TemplateSchema
from kitpress.quiz.schema import BankSchema, OptionSchema, QuestionSchema

_Json = dict[str, Any]

_MODELS: dict[str, tuple[type[BaseModel], ...]] = {
    "kit": (KitSchema, ComponentSchema, RowSchema),
    "template": (TemplateSchema, *KINDS.values()),
    "questions": (BankSchema, QuestionSchema),
    "locale": (LocaleSettings,),
}
_FILE = {"type": "string", "description": "The name of a file that holds this."}
# kitpress reads every value as text, where an editor sees 2004 as a number and yes as a word.
_AS_EDITORS_SEE: dict[str, _Json] = {
    "string": {"type": ["string", "number", "boolean"]},
    "boolean": {"enum": [True, False, "yes", "no"]},
}


def json_schema(kind: str) -> _Json:
    models = _MODELS[kind]
    found = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    definitions = _for_editors(found)
    _join_parts(kind, definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"kitpress: {kind}",
        **_ref(models[0]),
        "$defs": definitions,
    }


def _ref(model: type[BaseModel]) -> _Json:
    return {"$ref": f"#/$defs/{model.__name__}"}


def _list_of(items: _Json) -> _Json:
    return {"type": "array", "items": items}


def _for_editors(part: Any) -> Any:
    if isinstance(part, list):
        return list(map(_for_editors, part))
    if not isinstance(part, dict):
        return part
    changed = {key: _for_editors(inner) for key, inner in part.items()}
    if isinstance(changed.get("title"), str):  # the name of a Python class or field
        del changed["title"]
    if isinstance(kind := changed.get("type"), str) and kind in _AS_EDITORS_SEE:
        del changed["type"]
        changed |= _AS_EDITORS_SEE[kind]
    return changed


def _join_parts(kind: str, definitions: _Json) -> None:
    """Links the schemas of a file's parts, which kitpress itself checks one by one."""

    def keys(model: type[BaseModel]) -> Any:
        return definitions[model.__name__]["properties"]

    if kind == "kit":
        keys(KitSchema)["components"]["additionalProperties"] = _ref(ComponentSchema)
        keys(KitSchema).update(
            {key: {"anyOf": [{"type": "object"}, _FILE]} for key in MAY_BE_FILES}
        )
        keys(ComponentSchema)["rows"] = {"anyOf": [_list_of(_ref(RowSchema)), _FILE]}
        definitions[RowSchema.__name__]["additionalProperties"] = True
    elif kind == "questions":
        keys(BankSchema)["questions"] = _list_of(_ref(QuestionSchema))
        option = definitions[OptionSchema.__name__]
        definitions[OptionSchema.__name__] = {"anyOf": [option, _AS_EDITORS_SEE["string"]]}
        for key in ("answer", "source"):
            several = keys(QuestionSchema)[key]
            keys(QuestionSchema)[key] = {"anyOf": [several, several["items"]]}
    elif kind == "template":
        whole = definitions[TemplateSchema.__name__]
        whole["anyOf"] = [{"required": whole.pop("required")}, {"required": ["based_on"]}]
        definitions["Layer"] = {"anyOf": list(map(_ref, KINDS.values()))}
        layers = _list_of({"$ref": "#/$defs/Layer"})
        for model in (TemplateSchema, BackSchema, PortraitSchema):
            keys(model)["layers"] = layers
        for key, layer in KINDS.items():
            if keys(layer)[key].get("type") == "array":
                keys(layer)[key] = layers
