#include "games/map_campaign/reader/clauses/clauses.hpp"

#include <limits>

#include "games/map_campaign/model/queries.hpp"

// Of all the ways to cut a run of words, the best is the one whose clauses score most as orders.
namespace cursus::map_campaign::reader {
namespace {

/// These keep the time in proportion to the text.
constexpr std::size_t most_parts_of_a_clause = 10;
constexpr std::size_t most_items_of_a_part = 200;

/// In quarters of a reading's score, which is what one unknown word costs.
constexpr int per_point = 4;
constexpr int for_a_cut_with_no_mark = 9;
constexpr int for_joining_lines = 3;
constexpr int for_a_trailing_doubt = 12;
constexpr int for_a_force_left_alone = 24;
constexpr int for_a_guess = 8;

Clause clause_of(Items items, Break opener, const Scene& scene) {
  Clause clause{.gist = gist_of(items, scene), .opener = opener};
  clause.readings = rank_readings(clause.gist, scene);
  return clause;
}

/// Words that doubt, deny, report or describe are no part of the order next to them.
bool stands_alone(const Gist& gist) {
  const bool is_comment = gist.unknown > 0 && gist.own.empty() && gist.places.empty() && gist.cards.empty() &&
                          gist.factions.empty() && gist.units.empty() &&
                          gist.amount({Measure::cu, Measure::ships, Measure::rp}) == nullptr &&
                          !gist.has(cues::weighty);
  const bool is_bracketed = gist.items.front().has(Cue::open) && gist.own.empty() && gist.verb != nullptr &&
                            !gist.has(Cue::leaving | Cue::evade | Cue::carry) && gist.items.size() > 5;
  return is_comment || is_bracketed || gist.is_statement || gist.is_foreign ||
         gist.has(cues::stops | Cue::reason | (cues::second_thoughts - Cue::instead - Cue::change));
}

bool uses_any_of(const Candidate& reading, Items items) {
  return std::ranges::any_of(items, [&](const Item& item) {
    return contains(reading.used, &item) || item.has((reading.explains - Cue::vague) | Cue::leaving |
                                                     Cue::lasting | Cue::leader | Cue::each | Cue::behind);
  });
}

int worth_of(const Clause& clause) {
  const Gist& gist = clause.gist;
  // "And picks up the garrison" has its subject in the clause before.
  if (clause.first().has(Cue::joint) && gist.own.size() == 1 && gist.has(Cue::absorb) &&
      !gist.is_before_verb(*gist.own.front()))
    return for_a_force_left_alone;
  if (clause.readings.empty() && gist.own.size() == 1 && gist.unknown == 0 && gist.places.empty() &&
      !gist.has(cues::stops | Cue::be))
    return -for_a_force_left_alone;
  if (clause.readings.empty() || clause.opener == Break::purpose) return 0;
  const Candidate& best = clause.readings.front();
  bool is_doubted = false;
  for (const Item& item : clause.gist.items) {
    is_doubted = (is_doubted || item.has(cues::stops | Cue::be)) && !contains(best.used, &item);
  }
  return std::max(0, best.score * per_point - clause.gist.unknown - 1 -
                         (is_doubted ? for_a_trailing_doubt : 0) -
                         (best.is_guess && gist.own.empty() ? for_a_guess : 0));
}

/// The words between two cuts that must be made, and the cuts within them that may be.
class Run {
 public:
  Run(Items items, std::span<const Cut> cuts, const Scene& scene, int& tries)
      : items_(items), cuts_(cuts), scene_(scene), tries_(tries) {
    for (std::size_t at = 0; at < items.size(); ++at) {
      if (at == 0 || cuts[at].kind != Break::none || at - starts_.back() == most_items_of_a_part)
        starts_.push_back(at);
    }
    starts_.push_back(items.size());
  }

  void add_clauses_to(std::vector<Clause>& clauses) {
    const std::size_t parts = starts_.size() - 1;
    mark_phrases();
    if (parts <= most_parts_of_a_clause) {
      std::optional<Clause> whole = joined(0, parts);
      if (whole && (parts == 1 || is_plainly_one(*whole))) return clauses.push_back(std::move(*whole));
    }
    std::vector<Path> best(parts + 1);
    best[0].worth = 0;
    std::size_t end = 0;
    while (end < parts && tries_ > 0) extend(best, ++end);
    const std::size_t before = clauses.size();
    for (std::size_t at = end; at > 0; at = best[at].from) clauses.push_back(std::move(best[at].last));
    std::reverse(clauses.begin() + static_cast<std::ptrdiff_t>(before), clauses.end());
  }

 private:
  /// The best way to cut the parts up to one of them.
  struct Path {
    int worth = std::numeric_limits<int>::min();
    std::size_t from = 0;
    Clause last;
  };

  /// A phrase is the parts between two marks.
  struct Phrase {
    Items items;
    bool stands_alone = false;
  };

  [[nodiscard]] Break break_before(std::size_t part) const {
    return std::max(cuts_[starts_[part]].kind, Break::weak);
  }
  [[nodiscard]] Items items_of(std::size_t from, std::size_t to) const {
    return items_.subspan(starts_[from], starts_[to] - starts_[from]);
  }

  void mark_phrases() {
    const std::size_t parts = starts_.size() - 1;
    for (std::size_t from = 0, to = 1; to <= parts; ++to) {
      if (to < parts && break_before(to) < Break::soft) continue;
      const Items items = items_of(from, to);
      phrases_.insert(phrases_.end(), to - from,
                      {items, items.size() < items_.size() && stands_alone(gist_of(items, scene_))});
      from = to;
    }
  }

  /// Nothing if a mark within it would join words that have no part in one order.
  std::optional<Clause> joined(std::size_t from, std::size_t to) {
    const bool has_marks = phrases_[from].items.data() != phrases_[to - 1].items.data();
    for (std::size_t part = from; has_marks && part < to; ++part) {
      if (phrases_[part].stands_alone) return std::nullopt;
    }
    --tries_;
    Clause clause = clause_of(items_of(from, to), break_before(from), scene_);
    if (!has_marks) return clause;
    const Items items = clause.gist.items;
    const Items head(items.data(), phrases_[from].items.data() + phrases_[from].items.size());
    const Items tail(phrases_[to - 1].items.data(), items.data() + items.size());
    const bool is_one = !clause.readings.empty() && uses_any_of(clause.readings.front(), head) &&
                        uses_any_of(clause.readings.front(), tail);
    return is_one ? std::optional(std::move(clause)) : std::nullopt;
  }

  /// It has one verb, and a place for all that it names.
  static bool is_plainly_one(const Clause& clause) {
    const Items items = clause.gist.items;
    const auto is_verb = [](const Item& item) { return item.has(cues::verbs); };
    const auto is_placed = [&](const Item& item) {
      return !item.names_something() || contains(clause.readings.front().used, &item);
    };
    return clause.reads_as_order() && clause.gist.unknown == 0 && !clause.gist.has(cues::stops) &&
           std::ranges::count_if(items, is_verb) == 1 && std::ranges::all_of(items, is_placed);
  }

  void extend(std::vector<Path>& best, std::size_t to) {
    int joining = 0;
    for (std::size_t from = to; from-- > 0 && to - from <= most_parts_of_a_clause;) {
      if (std::optional<Clause> clause = joined(from, to)) {
        const int cutting = from == 0                              ? 0
                            : break_before(from) == Break::weak    ? for_a_cut_with_no_mark
                            : break_before(from) == Break::purpose ? 1
                                                                   : 0;
        const int worth = best[from].worth + worth_of(*clause) - cutting - joining;
        if (worth > best[to].worth) best[to] = {worth, from, std::move(*clause)};
      }
      if (break_before(from) >= Break::line) joining += for_joining_lines;
    }
  }

  Items items_;
  std::span<const Cut> cuts_;
  const Scene& scene_;
  int& tries_;
  std::vector<std::size_t> starts_;  ///< of each part, and then the end
  std::vector<Phrase> phrases_;      ///< for each part, the one that it is in
};

}  // namespace

std::vector<Clause> clauses_of(Items paragraph, const Scene& scene, int& tries) {
  const std::vector<Cut> cuts = cuts_in(paragraph, scene);
  std::vector<Clause> clauses;
  for (std::size_t from = 0, to = 1; to <= paragraph.size() && tries > 0; ++to) {
    if (to < paragraph.size() && !cuts[to].is_forced) continue;
    Run(paragraph.subspan(from, to - from), std::span(cuts).subspan(from, to - from), scene, tries)
        .add_clauses_to(clauses);
    from = to;
  }
  return clauses;
}

}  // namespace cursus::map_campaign::reader
