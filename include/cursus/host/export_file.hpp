#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "cursus/core/json_blocks.hpp"
#include "cursus/store/spool.hpp"

namespace cursus::host {

/// An export or a record. The lists that grow with a campaign wait in a spool, and are handled an item at a
/// time. They are named "journal", "sheets", "turns" and "tables.NAME".
class ExportFile {
 public:
  enum class Layout { compact, indented };
  using Sink = std::function<void(std::string_view)>;

  /// One item, which a Refusal names by its place in the file.
  struct Item {
    std::shared_ptr<const Json> holder;  ///< what `input` points into
    Input input;
  };

  ExportFile(Json whole);  // NOLINT(google-explicit-constructor): it is the same value
  /// Throws a Refusal, which names `source`, if the text is not JSON.
  ExportFile(NextBlock text, std::string_view source);

  /// All the rest, with those lists empty.
  [[nodiscard]] Json& outline() { return outline_; }
  [[nodiscard]] const Json& outline() const { return outline_; }
  [[nodiscard]] Input input() const { return {outline_, "The file"}; }

  [[nodiscard]] std::size_t size(const std::string& list) const;
  [[nodiscard]] Json at(const std::string& list, std::size_t index) const;
  [[nodiscard]] Item item(const std::string& list, std::size_t index) const;
  /// The list must be in the outline.
  void add(const std::string& list, const Json& item);
  /// Puts in each item's place what `change` makes of it, and drops those for which that is null. Until it
  /// returns, the list reads as before.
  void rewrite(const std::string& list, const std::function<Json(std::size_t index)>& change);

  void write(Layout layout, const Sink& sink) const;
  /// The compact JSON of one of its keys.
  void write_part(const std::string& key, const Sink& sink) const;
  [[nodiscard]] std::string text(Layout layout) const;

 private:
  void write_value(const Json& value, const std::string& path, const std::string& margin,
                   const Sink& sink) const;

  store::Spool spool_;
  std::map<std::string, std::vector<store::Spool::Key>> lists_;
  Json outline_;
};

}  // namespace cursus::host
