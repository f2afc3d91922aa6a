#include "cursus/render/headlines.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace cursus::render {

std::vector<Headline> headlines(const host::Scene& scene, std::string_view reader, std::size_t most) {
  // Enough to put an invasion of one's own land before a battle of strangers, and never before the end.
  constexpr int for_own_news = 25;
  if (!scene.reporter) return {};
  Events told;
  std::ranges::copy_if(scene.events, std::back_inserter(told),
                       [](const Event& event) { return event.audience.empty(); });
  std::vector<Headline> all =
      scene.headlines ? *scene.headlines : scene.reporter->headlines(told, scene.board.get());
  const auto weight_for_reader = [&](const Headline& headline) {
    const bool own = std::ranges::count(headline.about, reader) > 0;
    return headline.weight + (own || headline.weight >= 100 ? for_own_news : 0);
  };
  std::ranges::stable_sort(all, std::ranges::greater(), weight_for_reader);
  std::set<std::string> said;
  std::erase_if(all, [&](const Headline& headline) { return !said.insert(headline.text).second; });
  all.resize(std::min(all.size(), most));
  return all;
}

std::vector<std::string> club_headlines(const host::Scene& scene) {
  constexpr std::size_t most = 8;
  std::vector<std::string> lines;
  for (Headline& headline : headlines(scene, spectator_seat, most)) lines.push_back(std::move(headline.text));
  if (lines.empty()) lines.emplace_back("The turn passed quietly.");
  return lines;
}

}  // namespace cursus::render
