#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "cursus/core/files.hpp"
#include "cursus/core/json.hpp"

namespace cursus::text {

/// A folder of Mustache templates. Each can use another by its file's name: {{>receipt.html}}.
/// {{x}} is escaped for HTML, and {{{x}}} is not. Safe between threads.
class Templates {
 public:
  /// Throws a std::logic_error that names a template with bad syntax.
  explicit Templates(const Files& files);
  ~Templates();
  Templates(const Templates&) = delete;
  Templates& operator=(const Templates&) = delete;

  /// In a section null, false, "" and [] are false, and 0 is true. Beside a list "x" that is not empty
  /// there is a flag "has_x", for the heading that goes round it.
  [[nodiscard]] std::string fill(std::string_view name, const Json& values) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

/// A pack's rulebook as Markdown. Throws a Refusal if the template has bad syntax.
std::string fill_rulebook(const std::string& text, const Json& values);

}  // namespace cursus::text
