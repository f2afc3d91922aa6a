#include "cursus/host/export_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"

namespace cursus::host {
namespace {

/// Empty if the list at these keys is kept in the outline.
std::string spooled_list_at(std::span<const std::string> keys) {
  if (keys.size() == 2 && keys[0] == "tables") return "tables." + keys[1];
  if (keys.size() == 1 && (keys[0] == "journal" || keys[0] == "sheets" || keys[0] == "turns")) return keys[0];
  return "";
}

/// `margin` is what starts a new line at the value's depth, and is empty for compact JSON.
std::string dumped_at(const Json& value, const std::string& margin) {
  std::string text = value.dump(margin.empty() ? -1 : 1, ' ', false, Json::error_handler_t::replace);
  if (margin.empty()) return text;
  return replace_all(text, "\n", margin);
}

}  // namespace

ExportFile::ExportFile(Json whole) : outline_(std::move(whole)) {
  const auto put_aside = [&](const std::vector<std::string>& keys, Json& value) {
    const std::string list = spooled_list_at(keys);
    if (list.empty() || !value.is_array()) return;
    for (const Json& one : value) add(list, one);
    value.clear();
  };
  for (const auto& [key, part] : outline_.items()) {
    put_aside({key}, part);
    if (!part.is_object()) continue;
    for (const auto& [name, value] : part.items()) put_aside({key, name}, value);
  }
}

ExportFile::ExportFile(NextBlock text, std::string_view source) {
  outline_ = parse_json(std::move(text), source, [this](std::span<const std::string> keys, const Json& one) {
    const std::string list = spooled_list_at(keys);
    if (!list.empty()) add(list, one);
    return !list.empty();
  });
}

std::size_t ExportFile::size(const std::string& list) const {
  const auto found = lists_.find(list);
  return found == lists_.end() ? 0 : found->second.size();
}

Json ExportFile::at(const std::string& list, std::size_t index) const {
  return Json::parse(spool_.get(lists_.at(list).at(index)));
}

ExportFile::Item ExportFile::item(const std::string& list, std::size_t index) const {
  const std::string place = fmt::format("{}[{}]", list, index);
  const auto holder = std::make_shared<Json>();
  (*holder)[place] = at(list, index);
  return {holder, Input(*holder, "The file").at(place)};
}

void ExportFile::add(const std::string& list, const Json& item) {
  lists_[list].push_back(spool_.put(dumped_at(item, "")));
}

void ExportFile::rewrite(const std::string& list, const std::function<Json(std::size_t)>& change) {
  std::vector<store::Spool::Key> kept;
  for (std::size_t index = 0; index < size(list); ++index) {
    if (const Json changed = change(index); !changed.is_null())
      kept.push_back(spool_.put(dumped_at(changed, "")));
  }
  lists_[list] = std::move(kept);
}

void ExportFile::write_value(const Json& value, const std::string& path, const std::string& margin,
                             const Sink& sink) const {
  const bool compact = margin.empty();
  const std::string inner = compact ? "" : margin + ' ';
  const char* separator = "";
  if (value.is_array() && size(path) > 0) {
    sink("[");
    for (const store::Spool::Key key : lists_.at(path)) {
      sink(std::exchange(separator, ",") + inner);
      sink(compact ? spool_.get(key) : dumped_at(Json::parse(spool_.get(key)), inner));
    }
    sink(margin + ']');
  } else if (value.is_object() && !value.empty() && (&value == &outline_ || path == "tables")) {
    sink("{");
    for (const auto& [key, member] : value.items()) {
      sink(fmt::format("{}{}{}:{}", std::exchange(separator, ","), inner, dumped_at(key, ""),
                       compact ? "" : " "));
      write_value(member, path.empty() ? key : fmt::format("{}.{}", path, key), inner, sink);
    }
    sink(margin + '}');
  } else {
    sink(dumped_at(value, margin));
  }
}

void ExportFile::write(Layout layout, const Sink& sink) const {
  write_value(outline_, "", layout == Layout::indented ? "\n" : "", sink);
  sink("\n");
}

void ExportFile::write_part(const std::string& key, const Sink& sink) const {
  write_value(outline_.at(key), key, "", sink);
}

std::string ExportFile::text(Layout layout) const {
  std::string whole;
  write(layout, [&](std::string_view piece) { whole += piece; });
  return whole;
}

}  // namespace cursus::host
