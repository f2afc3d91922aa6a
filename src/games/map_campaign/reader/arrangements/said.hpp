#pragma once

#include "cursus/text/dates.hpp"
#include "cursus/text/phrases.hpp"
#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/reader/reader.hpp"

// What the readers of dates and of raids share.
namespace cursus::map_campaign::arrangements {

using text::Phrases;

/// One sentence, and who wrote it.
struct Said {
  const Pack& pack;
  const State& state;
  Actor actor;
  std::string_view source;
  std::vector<text::Token> tokens = text::tokenise(source);
  /// Folded and with no marks or apostrophes. Each has a space before and after it.
  std::string words = words_of(0, tokens.size());

  [[nodiscard]] std::string words_of(std::size_t begin, std::size_t end) const;
  [[nodiscard]] bool asks() const { return source.find('?') != std::string_view::npos; }
  /// Whether it denies, hedges or supposes.
  [[nodiscard]] bool is_doubtful() const;
  /// Where in `words` the faction is first named, or npos.
  [[nodiscard]] std::size_t find(FactionId faction) const;
  [[nodiscard]] bool names(FactionId faction) const { return find(faction) != std::string::npos; }
  [[nodiscard]] bool names(PlaceId place) const;
  /// The battles and raids that the writer fights in or stands in for.
  [[nodiscard]] std::vector<const Battle*> own_games() const;

  [[nodiscard]] Sentence gives(Deed deed) const;
  [[nodiscard]] Sentence fails(std::string problem, std::vector<Order> offers = {}) const;
  /// The order for the battle or raid that it names, or else for the only one of `likely`, or of the
  /// writer's.
  [[nodiscard]] Sentence for_game(const std::function<bool(const Battle&)>& likely,
                                  const std::function<Deed(const Battle&)>& order) const;
};

std::optional<Sentence> read_date(const Said& said);
std::optional<Sentence> read_raid(const Said& said);

}  // namespace cursus::map_campaign::arrangements
