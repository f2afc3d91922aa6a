#pragma once

#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "cursus/core/digest.hpp"
#include "cursus/core/json.hpp"

namespace cursus::testing {

/// Puts every hash of an export right again, by docs/programmer/export.md alone, as a forger would.
inline Json rehashed(Json file) {
  const auto hash = [](const Json& json) { return to_hex(sha256(json.dump())); };
  std::map<Json, Json> renamed;
  std::map<Json, Json> snapshots;
  for (Json& entry : file["journal"]) {
    Json& snapshot = snapshots[entry["hash"]];
    snapshot =
        entry.contains("snapshot") ? entry["snapshot"] : snapshots[entry["parent"]].patch(entry["patch"]);
    entry["state"] = hash(snapshot);
    entry["parent"] = renamed[entry["parent"]];
    if (entry["input"].contains("abandons")) entry["input"]["abandons"] = renamed[entry["input"]["abandons"]];
    Json body = entry;
    for (const char* key : {"hash", "attempt", "snapshot", "patch"}) body.erase(key);
    renamed[entry["hash"]] = hash(body);
    entry["hash"] = hash(body);
  }
  for (const auto& [part, sum] : file["checksums"].items()) sum = hash(file[part]);
  return file;
}

/// An import starts its calendar afresh, so only the terms of that can be compared.
inline Json with_calendar_at_rest(Json file) {
  for (Json& calendar : file["tables"]["calendars"]) calendar = Json(calendar["terms"]);
  file["checksums"].erase("tables");
  return file;
}

/// With one value made into another of its type. A die stays a die.
inline Json with_changed(Json file, const std::string& pointer) {
  Json& value = file.at(Json::json_pointer(pointer));
  if (value.is_number()) {
    value = value.get<long>() == 1 ? 2 : value.get<long>() - 1;
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else {
    value = value.is_string() ? value.get<std::string>() + "x" : "x";
  }
  return file;
}

/// The JSON Pointer of every plain value.
inline std::vector<std::string> leaves_of(const Json& file) {
  const Json flat = file.flatten();
  std::vector<std::string> pointers;
  for (const auto& [pointer, value] : flat.items()) {
    if (!value.is_null()) pointers.push_back(pointer);
  }
  return pointers;
}

}  // namespace cursus::testing
