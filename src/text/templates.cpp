#include "cursus/text/templates.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "cursus/core/refusal.hpp"

namespace cursus::text {
namespace {

namespace mustache = kainjow::mustache;

/// Fills `data` in place, because the library copies whatever it is handed.
void convert(const Json& value, mustache::data& data) {
  if (value.is_object()) {
    data = mustache::data(mustache::data::type::object);
    for (const auto& [key, member] : value.items()) {
      convert(member, data[key]);
      if (member.is_array() && !value.contains("has_" + key))
        data["has_" + key] = mustache::data(!member.empty());
    }
  } else if (value.is_array()) {
    mustache::list items(value.size());
    for (std::size_t i = 0; i < items.size(); ++i) convert(value[i], items[i]);
    data = mustache::data(items);
  } else if (value.is_number()) {
    data = mustache::data(value.dump());
  } else if (value.is_string() && !value.get_ref<const std::string&>().empty()) {
    data = mustache::data(value.get_ref<const std::string&>());
  } else {
    data = mustache::data(value.is_boolean() && value.get<bool>());
  }
}

void require_valid(const mustache::mustache& parsed, std::string_view name) {
  if (!parsed.is_valid()) throw std::logic_error(std::string(name) + ": " + parsed.error_message());
}

}  // namespace

struct Templates::Parsed {
  std::map<std::string, mustache::mustache, std::less<>> templates;
  mustache::data partials;
};

Templates::Templates(const Files& files) : parsed_(std::make_unique<Parsed>()) {
  for (const auto& [name, text] : files) {
    require_valid(parsed_->templates.emplace(name, text).first->second, name);
    parsed_->partials.set(name, text);
  }
}

Templates::~Templates() = default;

std::string Templates::fill(std::string_view name, const Json& values) const {
  const auto found = parsed_->templates.find(name);
  if (found == parsed_->templates.end()) throw std::logic_error("there is no template " + std::string(name));
  mustache::data data;
  convert(values, data);
  mustache::context<std::string> context(&parsed_->partials);
  context.push(&data);
  // Rendering is not const, so each call has its own copy.
  mustache::mustache copy = found->second;
  std::string text = copy.render(context);
  require_valid(copy, name);
  return text;
}

std::string fill_rulebook(const std::string& text, const Json& values) {
  // A tag's name is trimmed, so with the space the template cannot include itself without end.
  const std::string name = " rulebook.md";
  try {
    return Templates(Files{{name, text}}).fill(name, values);
  } catch (const std::logic_error& error) {
    throw Refusal(Cause::impossible,
                  std::string("This campaign's rule pack has a mistake in") + error.what());
  }
}

}  // namespace cursus::text
