#include "cursus/core/reporter.hpp"

namespace cursus {

std::vector<Headline> PlainReporter::headlines(const Events& events, const Board* /*after*/) const {
  std::vector<Headline> found;
  for (const Event& event : events) {
    if (const auto weight = weights_.find(event.kind); weight != weights_.end())
      found.push_back({first_sentence(event.text), weight->second, event.about});
  }
  return found;
}

std::string first_sentence(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  for (std::size_t stop = text.find(". "); stop != std::string_view::npos; stop = text.find(". ", stop + 1)) {
    const std::string_view before = text.substr(0, stop);
    // A place may be called St. Albans.
    if (!before.ends_with("St") && !before.ends_with("Mt") && !before.ends_with("Ft"))
      return std::string(text.substr(0, stop + 1));
  }
  return std::string(text);
}

std::string fact_in(const Event& event, const std::string& name) {
  const auto found = event.facts.find(name);
  return found == event.facts.end() ? "" : found->second;
}

}  // namespace cursus
