#include "games/map_campaign/reader/sheet/verbatim.hpp"

#include <array>

#include "cursus/core/strings.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// The player's own words, and where in the source they end.
struct Verbatim {
  std::string text;
  std::size_t end = 0;
  bool is_exact = false;  ///< its blanks are meant, and so is having no words at all
};

Verbatim between(const Scene& scene, std::size_t begin, std::size_t end) {
  const std::string_view part = trimmed(scene.source.substr(begin, std::max(begin, end) - begin));
  return {text::valid_utf8(part),
          begin + static_cast<std::size_t>(part.data() - scene.source.substr(begin).data()) + part.size()};
}

/// «« text »», with as many guillemets as it takes for none in the text to close it.
std::optional<Verbatim> in_guillemets(std::string_view source, std::size_t begin) {
  constexpr std::string_view open = "«";
  if (!source.substr(begin).starts_with("««")) return std::nullopt;
  std::string close = " ";
  for (; source.substr(begin).starts_with(open); begin += open.size()) close += "»";
  const std::size_t end = source.find(close, begin + 1);
  if (end == std::string_view::npos || source[begin] != ' ') return std::nullopt;
  return Verbatim{text::valid_utf8(source.substr(begin + 1, end - begin - 1)), end + close.size(), true};
}

std::optional<Verbatim> in_quotes(const Scene& scene, std::size_t from) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Pair, 6> pairs{
      {{"\"", "\""}, {"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}}};
  const std::size_t begin = std::min(scene.source.find_first_not_of(blanks, from), scene.source.size());
  if (auto exact = in_guillemets(scene.source, begin)) return exact;
  for (const auto& [open, close] : pairs) {
    if (!scene.source.substr(begin).starts_with(open)) continue;
    std::size_t end = scene.source.find(close, begin + open.size());
    // An apostrophe closes nothing.
    if (end != std::string_view::npos && scene.source.substr(end + close.size()).starts_with("s")) {
      end = scene.source.find(close, end + close.size());
    }
    if (end == std::string_view::npos) break;
    return Verbatim{between(scene, begin + open.size(), end).text, end + close.size()};
  }
  return std::nullopt;
}

std::size_t end_of_line(const Scene& scene, std::size_t from) {
  return std::min(scene.source.find_first_of("\r\n", from), scene.source.size());
}

/// The most words that say which battle or unit is meant.
constexpr std::size_t longest_subject = 10;

class VerbatimOrder {
 public:
  VerbatimOrder(Words words, const Scene& scene) : words_(words), scene_(scene) {}

  std::optional<Passage> read() {
    constexpr Cues leading = Cue::we | Cue::filler | Cue::modal | Cue::comma | Cue::joint | Cue::please |
                             Cue::more | Cue::my | Cue::the | Cue::wish | Cue::polite | Cue::to;
    while (at_ < 5 && (here().has(leading) || here().text == "claim")) ++at_;
    const bool is_read = here().has(Cue::laurels | Cue::dispute) ? statement() : naming();
    if (!is_read) return std::nullopt;
    Sentence sentence{between(scene_, words_.front().begin, std::max(end_, words_[at_ - 1].end)).text,
                      std::nullopt, candidate_.problem};
    if (candidate_.problem.empty()) sentence.order = candidate_.orders.front();
    return Passage{std::move(sentence), at_};
  }

 private:
  [[nodiscard]] const Word& here() const { return word_at(words_, at_); }
  [[nodiscard]] std::size_t so_far() const { return words_[at_ - 1].end; }
  [[nodiscard]] bool is_done() const { return at_ >= words_.size(); }
  void pass_to(std::size_t end) {
    while (!is_done() && here().begin < end) ++at_;
    end_ = end;
  }

  /// The words from here on that fit, and are not in quotes.
  template <class Fits>
  std::vector<Item> take_subject(Fits fits) {
    const std::size_t from = at_;
    while (!is_done() && at_ - from < longest_subject && (at_ == 0 || here().gap <= Gap::line) &&
           (at_ == 0 || !in_quotes(scene_, so_far())) && fits(here()))
      ++at_;
    return items_of(words_.subspan(from, at_ - from), scene_);
  }

  /// To a closing quotation mark that ends its line, or else to the end of the paragraph or the list's item.
  std::string take_passage() {
    const std::size_t from = so_far();
    std::optional<Verbatim> found = in_quotes(scene_, from);
    if (!found || between(scene_, found->end, end_of_line(scene_, found->end)).text.size() > 1) {
      std::size_t last = from;
      const auto goes_on = [&](const Word& word) {
        const bool is_next_item = words_.front().gap == Gap::item && word.gap == Gap::item &&
                                  word.begin > end_of_line(scene_, last);
        const bool is_first = last == from && word.gap == Gap::paragraph &&
                              between(scene_, from, end_of_line(scene_, from)).text.empty();
        return !is_next_item && (word.gap <= Gap::item || is_first);
      };
      for (; !is_done() && goes_on(here()); ++at_) last = here().end;
      found = between(scene_, from, end_of_line(scene_, last));
    }
    pass_to(found->end);
    return found->text;
  }

  std::string claimed_battle(const Gist& gist) {
    const Item* place = gist.places.empty() ? nullptr : gist.places.front();
    std::vector<std::string> battles;
    for (const LaurelsClaim& claim :
         scene_.writer ? scene_.state[*scene_.writer].laurels : std::vector<LaurelsClaim>{}) {
      if ((place == nullptr || place->place == claim.at) &&
          (gist.battles.empty() || gist.battles.front()->id == claim.battle))
        battles.push_back(claim.battle);
    }
    if (battles.size() == 1) return battles.front();
    candidate_.problem =
        battles.empty()
            ? "You have no Laurels to claim" +
                  (place != nullptr ? " for " + place_name(scene_.pack, place->place.value_or(PlaceId{}))
                                    : "") +
                  ". Send the petition once your table-top win is confirmed."
            : "This does not say which battle. Add its place.";
    return "";
  }

  bool statement() {
    const bool is_petition = here().has(Cue::laurels);
    ++at_;
    const std::vector<Item> subject = take_subject([&](const Word& word) {
      const bool is_name = word.is_any({Term::place, Term::faction}) &&
                           (word.gap < Gap::line || words_[at_ - 1].has(cues::roles | Cue::the));
      return is_name || word.is(Term::battle_id) ||
             word.has(Cue::battle | Cue::result | Cue::the | Cue::in | Cue::of | Cue::sake | Cue::possessive |
                      Cue::it);
    });
    const bool is_introduced = here().has(Cue::colon | Cue::dash | Cue::comma | Cue::reason);
    const bool has_ended = is_done() || here().has(Cue::stop) || (here().gap >= Gap::line && !is_introduced);
    if (!is_introduced && !in_quotes(scene_, so_far()) && (!has_ended || here().has(cues::stops)))
      return false;
    if (is_introduced || (!is_done() && here().has(Cue::stop))) ++at_;
    const std::string text = has_ended && !is_petition ? "" : take_passage();
    const Gist gist = gist_of(subject, scene_);
    if (is_petition && text.empty())
      candidate_.lacks("why the gods should favour you", "Laurels for <place>: your account of the battle");
    candidate_.give(is_petition ? Deed(Laurels{claimed_battle(gist), text})
                                : Dispute{take_battle(candidate_, gist, scene_), text});
    return true;
  }

  /// "Name u3 'Victrix'", "the general of Army-1 is called Marcus"
  bool naming() {
    const bool is_imperative = here().has(Cue::christen);
    if (is_imperative) ++at_;
    bool has_noun = false;
    const std::vector<Item> bearer = take_subject([&](const Word& word) {
      const bool is_noun =
          word.is_any({Term::unit_id, Term::unit_type, Term::own_name}) || word.has(Cue::general);
      const bool is_place = word.is_any({Term::force, Term::army_id, Term::number}) ||
                            word.has(Cue::the | Cue::my | Cue::possessive);
      const bool is_link =
          word.has(Cue::of | Cue::in) && (word_at(words_, at_ + 1).is_any({Term::force, Term::army_id}));
      const bool fits = has_noun ? is_link || (is_place && words_[at_ - 1].has(Cue::of | Cue::in)) ||
                                       (word.is(Term::number) && words_[at_ - 1].is(Term::force))
                                 : is_noun || is_place;
      has_noun = has_noun || is_noun;
      return fits;
    });
    while (!is_imperative && at_ < 2 * longest_subject && here().has(Cue::modal | Cue::be | Cue::filler))
      ++at_;
    if (!has_noun || (!is_imperative && !here().has(Cue::named) && here().text != "called")) return false;
    if (!is_imperative) ++at_;
    if (!in_quotes(scene_, so_far()) &&
        (here().text == "as" || here().has(Cue::to | Cue::colon | Cue::dash | Cue::comma)))
      ++at_;
    const std::string name = take_name();
    candidate_.give(Name{take_unit_id(candidate_, gist_of(bearer, scene_), scene_), name});
    return true;
  }

  std::string take_name() {
    constexpr std::string_view example = "Name u3 'Victrix'";
    const std::size_t from = so_far();
    std::optional<Verbatim> name = in_quotes(scene_, from);
    if (name) pass_to(name->end);
    const std::size_t first = at_;
    const bool is_closed = name && words_[at_ - 1].has(Cue::stop);
    while (!is_closed && !is_done() && here().gap < Gap::line && !here().has(Cue::stop)) ++at_;
    const Words rest = words_.subspan(first, at_ - first);
    if (!is_closed && !is_done() && here().has(Cue::stop)) ++at_;
    const auto is_more = [](const Word& word) {
      return word.is_any({Term::unit_id, Term::army_id}) || word.is(Term::force, ForceKind::army) ||
             word.has(Cue::question | Cue::comma | Cue::condition) || spelt_as(word, {"and", "not", "or"});
    };
    if (name ? !rest.empty() : std::ranges::any_of(rest, is_more))
      candidate_.problem =
          "It is not clear where the name ends. Put it in quotes, in a sentence of its own." +
          advice(example);
    if (!name) name = between(scene_, from, rest.empty() ? from : rest.back().end);
    if (name->text.empty() && !name->is_exact) candidate_.lacks("what the name is", example);
    return name->text;
  }

  Words words_;
  const Scene& scene_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;  ///< in the source, where that is past the last word
  Candidate candidate_;
};

}  // namespace

std::optional<Passage> verbatim_order_at(Words words, const Scene& scene) {
  const auto may_be = [](const Word& word) {
    return word.has(Cue::laurels | Cue::dispute | Cue::christen | Cue::named);
  };
  if (std::ranges::none_of(words.first(std::min(words.size(), 2 * longest_subject)), may_be))
    return std::nullopt;
  return VerbatimOrder(words, scene).read();
}

}  // namespace cursus::map_campaign::reader
