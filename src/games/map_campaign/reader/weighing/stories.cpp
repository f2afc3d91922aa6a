#include "games/map_campaign/reader/weighing/stories.hpp"

#include <array>
#include <functional>
#include <numeric>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/weighing/gist.hpp"

namespace cursus::map_campaign::reader {
namespace {

enum class Fate : std::uint8_t { won, beat, beaten, lost, thrashing, drew, killed, unreal };

const text::Phrasebook& fates() {
  static const text::Phrasebook book = [] {
    constexpr auto table = std::to_array<std::pair<Fate, std::string_view>>({
        {Fate::won,
         "won, win, wins, victory, victorious, a victory/win, winner, victor, victors, prevailed, triumphed, "
         "triumph, triumphant, carried/won/took the day, held/holds/hold/took the field, came out on top, "
         "edged it, nicked it, pinched it, took it, scraped it/home, won against/over, vanquishers"},
        {Fate::beat,
         "def, cast down, beat, beats, beaten, defeated, defeats, routed, crushed, thrashed, smashed, "
         "stuffed, hammered, "
         "battered, trounced, walloped, whipped, clobbered, slaughtered, massacred, annihilated, flattened, "
         "vanquished, bested, thumped, tonked, mullered, pasted, spanked, wrecked, rekt, smoked, tabled, "
         "steamrollered, steamrolled, murdered, owned, whupped, creamed, humbled, overcame, demolished, "
         "saw off, seen off, wiped the floor with, walked all over, rolled over, sent packing, drubbed"},
        {Fate::beaten,
         "lost to/against, beaten/defeated/routed/crushed by, broke, conceded, surrendered, fled, gave up, "
         "ran away, legged it, threw in the towel, came second, went down, withdrew, defeat, a defeat/loss, "
         "loser, bottled it, resigned, capitulated"},
        {Fate::lost,
         "lost, lose, loses, losing, losses, loss, casualties, cas, suffered, cost, for/with/at the "
         "loss/cost of"},
        {Fate::thrashing,
         "thrashing, hiding, beating, pasting, kicking, drubbing, hammering, walloping, spanking"},
        {Fate::drew,
         "draw, drawn, drew, tie, tied, stalemate, honours/honors even, nobody won, no winner, no one won, "
         "neither side won, ended in a draw/tie/stalemate, all square, dead heat, inconclusive, deadlock"},
        {Fate::killed, "killed, destroyed, slew, took out, wiped out, cut down, sank, slain"},
        {Fate::unreal,
         "concede, nearly, almost, sure, will, 'll, i'll, we'll, he'll, going to, gonna, should, could, "
         "would, expect, "
         "hope, hoping, deserved to, claims, want, wants, need, needs, to win/lose/beat/draw, usually, "
         "always, "
         "concede defeat, looked, looking, chance, odds, can, may, might, whoever, yet, so far"},
    });
    text::Phrasebook all;
    for (const auto& [fate, patterns] : table) {
      for (const std::string& phrase : text::phrases_of(patterns))
        all.add(phrase, {static_cast<int>(fate), 0});
    }
    return all;
  }();
  return book;
}

/// The longest phrase of `fates` at the start of the words, and its size.
std::pair<std::optional<Fate>, std::size_t> fate_at(Words words) {
  std::pair<std::optional<Fate>, std::size_t> found{std::nullopt, 1};
  std::string phrase;
  for (std::size_t at = 0; at < words.size(); ++at) {
    phrase += words[at].text;
    const std::vector<text::Sense>* senses = fates().find(phrase);
    if (senses == nullptr) break;
    if (!senses->empty()) found = {static_cast<Fate>(senses->front().term), at + 1};
    phrase += ' ';
  }
  return found;
}

bool marks_another_game(const Word& word) {
  return contains(std::array{"friendly", "practice", "rehearsal", "playtest", "tournament", "rematch"},
                  word.text);
}

class Listener {
 public:
  Listener(const Scene& scene, const Battle& battle, FactionId us, Memory& memory)
      : scene_(scene),
        battle_(battle),
        us_(us),
        them_(foes_in(&battle, us).front()),
        memory_(memory),
        subject_(memory.loser) {}

  std::optional<Tidings> hear(Words words) {
    const std::vector<Item> items = items_of(words, scene_);
    if (!is_about_the_battle(items) || std::ranges::any_of(words, marks_another_game)) return std::nullopt;
    const std::vector<Cues> cues = cues_of(words);
    if (any_of(cues_in(items), cue::alternative)) return std::nullopt;
    polite_ = any_of(cues_in(items), cue::polite);
    if (words.back().is(Term::question) && !polite_) return std::nullopt;
    for (std::size_t start = 0, at = 0; at <= words.size(); ++at) {
      const bool ends = at == words.size() || words[at].is_any({Term::stop, Term::comma}) ||
                        any_of(cues[at], cue::contrast | cue::reason | cue::joint) ||
                        words[at].text == "when";
      if (!ends) continue;
      const Cues mood =
          std::accumulate(cues.begin() + static_cast<std::ptrdiff_t>(start),
                          cues.begin() + static_cast<std::ptrdiff_t>(at), Cues{0}, std::bit_or{});
      if (any_of(mood, cue::condition) &&
          std::ranges::any_of(words.subspan(start, at - start), [](const Word& word) {
            return word.text.ends_with("if") || word.text == "unless" || word.text == "once";
          }))
        return std::nullopt;
      if (at > start) clause(words.subspan(start, at - start), mood);
      start = at < words.size() && (words[at].text == "when" || words[at].is(Term::because)) ? at : at + 1;
    }
    if (doubted_ && tidings_.winners.empty()) return std::nullopt;
    if (tidings_.winners.empty() && weak_winner_) tidings_.winners = {weak_winner_};
    if (tidings_.winners.empty() && tidings_.losses.empty() && tidings_.problem.empty()) return std::nullopt;
    tidings_.battle = battle_.id;
    memory_.loser = subject_;
    return tidings_;
  }

 private:
  [[nodiscard]] bool is_about_the_battle(Items items) const {
    const auto is_here = [&](const Item& item) { return item.place == battle_.at; };
    return std::ranges::any_of(items, is_here) || std::ranges::none_of(items, [&](const Item& item) {
             const bool party = item.faction && contains(factions_in(battle_), *item.faction);
             return item.kind == Item::Kind::name && !party &&
                    (item.faction || item.words.data()[0].gap >= Gap::line || &item == items.data() ||
                     (&item - 1)->word().is(Term::preposition, role::in) || (&item - 1)->word().text == "of");
           });
  }

  [[nodiscard]] FactionId other(FactionId side) const {
    return contains(foes_in(&battle_, us_), side) ? us_ : them_;
  }

  [[nodiscard]] std::optional<FactionId> party_in(const Word& word) const {
    if (const auto faction = word.value(Term::faction)) {
      const FactionId id{static_cast<std::size_t>(*faction)};
      if (contains(factions_in(battle_), id)) return id;
    }
    if (const auto name = word.value(Term::own_name))
      return scene_.lexicon.own_names[static_cast<std::size_t>(*name)].faction;
    if (word.is_any({Term::we, Term::my}) ||
        contains(std::array{"me", "us", "i've", "we've", "mine", "ours", "as i", "as we", "ive"}, word.text))
      return us_;
    if (contains(
            std::array{"he", "she", "they", "his", "their", "him", "them", "theirs", "enemy", "opponent"},
            word.text))
      return them_;
    return std::nullopt;
  }

  /// The side whose list alone has this type of unit.
  [[nodiscard]] std::optional<FactionId> owner_of(const Word& word) const {
    const auto type = word.value(Term::unit_type);
    if (!type) return std::nullopt;
    const std::string& key = scene_.lexicon.unit_types[static_cast<std::size_t>(*type)];
    const auto has = [&](FactionId side) {
      return std::ranges::any_of(scene_.pack[side].list.units,
                                 [&](const auto& unit) { return type_key(unit.name).ends_with(key); });
    };
    if (has(us_) == has(them_)) return std::nullopt;
    return has(us_) ? us_ : them_;
  }

  void clause(Words words, Cues mood) {
    bool unreal = any_of(mood, cue::later | cue::reported) || (any_of(mood, cue::hedge) && !polite_) ||
                  words.front().text == "when";
    bool denied = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
      const auto [fate, size] = fate_at(words.subspan(at));
      unreal = unreal || (fate == Fate::unreal && !polite_);
      denied = denied ||
               (!fate && words[at].is(Term::negation) && !words[at].is(Term::none) && words[at].text != "no");
      if (fate) at += size - 1;
    }
    doubted_ = doubted_ || (unreal && any_of(mood, cue::later | cue::reported | cue::hedge));
    if (unreal || denied || (doubted_ && any_of(carried_, cue::later | cue::reported))) {
      carried_ |= mood;
      return;
    }
    named_ = false;
    for (std::size_t at = 0; at < words.size();) at += step(words.first(at), words.subspan(at));
  }

  std::size_t step(Words before, Words rest) {
    if (const auto [fate, size] = fate_at(rest); fate) {
      if (*fate != Fate::drew && is_of_a_stranger(before)) return rest.size();
      befall(*fate, before, rest.first(size), rest.subspan(size));
      return size;
    }
    if (const std::size_t size = losses(before, rest); size > 0) return size;
    if (const auto party = party_in(rest.front());
        party && (before.empty() || !before.back().is(Term::preposition) || before.back().text == "for")) {
      const bool is_object = contains(std::array{"me", "us", "him", "them"}, rest.front().text);
      if (!is_object || !named_ || counting_) subject_ = party;
      if (!is_object) killing_ = killing_ && named_ && counting_;
      if (killing_) subject_ = party;
      named_ = true;
    }
    return 1;
  }

  [[nodiscard]] std::optional<FactionId> party_after(Words after) const {
    for (const Word& word : after.first(std::min<std::size_t>(after.size(), 3))) {
      if (const auto party = party_in(word)) return party;
    }
    return std::nullopt;
  }

  /// "England lost" and "Dave won" do not say how the writer fared.
  [[nodiscard]] bool is_of_a_stranger(Words before) const {
    if (named_ || before.empty() || !before.back().senses.empty()) return false;
    const std::string& word = before.back().text;
    const char initial = scene_.typed(before.last(1)).front();
    return initial >= 'A' && initial <= 'Z' && !word.ends_with("ly") &&
           !contains(std::array{"got", "just", "well", "yes", "alas", "narrow", "glorious", "another"}, word);
  }

  static bool ends_near(Words before, std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(before.last(std::min<std::size_t>(before.size(), 4)),
                               [&](const Word& word) { return contains(choices, word.text); });
  }

  void beat(Words before, Words after, bool of_less) {
    const FactionId actor = subject_.value_or(us_);
    const Cursor ahead(after);
    const Word& next = ahead.peek();
    std::optional<FactionId> object = next.text == "by" ? std::nullopt : party_after(after);
    if (!object && subject_ && next.is(Term::the)) object = other(actor);
    const bool active = !object && !next.text.empty() && (next.senses.empty() || next.mended) &&
                        before.size() <= 1 && !ends_near(before, {"got", "was", "were"});
    if (active) {
      tidings_.winners.emplace_back(actor);
      return;
    }
    const bool passive =
        !object || ends_near(before, {"was", "were", "got", "been", "has been", "have been"});
    const bool part =
        (ahead.peek(1).is(Term::unit_type) && ahead.peek(2).text != "of") || next.is(Term::number);
    counting_ = killing_ = part;
    if (part) subject_ = other(actor);
    if (part || of_less) return;
    if (next.text == "by" && party_after(after))
      tidings_.winners.push_back(party_after(after));
    else
      tidings_.winners.emplace_back(other(passive ? actor : *object));
  }

  void beaten(Words verb, Words after, bool of_less) {
    const FactionId actor = subject_.value_or(us_);
    const Cursor ahead(after);
    const Word& next = ahead.peek();
    if (verb.front().text == "defeat" && next.text == "for" && party_after(after))
      subject_ = party_after(after);
    if (of_less) return;
    if (verb.front().text.starts_with("lost") || verb.front().text.ends_with(" by")) {
      tidings_.winners.emplace_back(other(actor));
    } else if (verb.front().text == "broke" && party_after(after)) {
      weak_winner_ = other(party_after(after).value_or(them_));
    } else if (subject_ || verb.back().text.ends_with("defeat")) {
      weak_winner_ = other(subject_.value_or(us_));
    }
  }

  void lost(Words verb, Words after, bool of_part) {
    const FactionId actor = subject_.value_or(us_);
    const Cursor ahead(after);
    const Word& next = ahead.peek();
    counting_ = true;
    killing_ = false;
    const bool of_battle =
        after.empty() || next.is_any({Term::decisive, Term::place, Term::dash, Term::open}) ||
        next.is(Term::preposition) || next.text == "it" ||
        (next.is(Term::pad) && !ahead.peek(1).is(Term::number)) || next.is(Term::noun, Noun::battle) ||
        (next.is_any({Term::the, Term::my}) && ahead.peek(1).is(Term::noun, Noun::battle));
    if (of_battle && !of_part && verb.front().is(Term::lost) && verb.front().text.starts_with("los") &&
        verb.front().text != "losing")
      tidings_.winners.emplace_back(other(actor));
  }

  void befall(Fate fate, Words before, Words verb, Words after) {
    const FactionId actor = subject_.value_or(us_);
    // "His cavalry broke" tells of a part, and not of the battle.
    const bool of_part = std::ranges::any_of(before, [](const Word& word) {
      return word.is_any({Term::unit_type, Term::unit_id}) ||
             contains(std::array{"flank", "centre", "center", "wing", "left", "general", "nobles", "unit"},
                      word.text);
    });
    const Cursor ahead(after);
    const Word& next = ahead.peek();
    const bool of_thing = next.is_any({Term::my, Term::a, Term::the}) && ahead.peek(1).senses.empty() &&
                          !party_after(after.subspan(1)) &&
                          !contains(std::array{"day", "field", "thing"}, ahead.peek(1).text);
    switch (fate) {
      case Fate::drew:
        if (!next.is_any({Term::a, Term::the, Term::noun}) || next.is(Term::noun, Noun::battle))
          tidings_.winners.emplace_back();
        break;
      case Fate::won: {
        const bool credited =
            contains(std::array{"for", "to", "goes", "went", ":", "is", "was", "-"}, next.text) &&
            party_after(after);
        if (credited) subject_ = party_after(after);
        if (!of_thing && !of_part &&
            (credited || subject_ || verb.front().text == "won" || verb.front().text == "victory"))
          tidings_.winners.emplace_back(subject_.value_or(us_));
        break;
      }
      case Fate::beat: beat(before, after, of_part || of_thing); break;
      case Fate::thrashing:
        if (ends_near(before, {"me", "us"}))
          tidings_.winners.emplace_back(them_);
        else if (ends_near(before, {"gave", "handed", "took", "got", "had"}))
          tidings_.winners.emplace_back(other(actor));
        break;
      case Fate::beaten: beaten(verb, after, of_part || of_thing); break;
      case Fate::lost: lost(verb, after, of_part); break;
      case Fate::killed:
        killing_ = counting_ = !of_part && !ends_near(before, {"was", "were"});
        if (killing_) subject_ = other(actor);
        break;
      case Fate::unreal: break;
    }
  }

  /// "8 Warriors", "-5 Warriors", "Warriors: 6", "u3". Gives how many words that is.
  std::size_t losses(Words before, Words rest) {
    const Cursor start(rest);
    const bool minus = start.peek().text == "-0";
    const bool listed = start.peek().is(Term::unit_type) && start.peek(1).is_any({Term::colon, Term::dash}) &&
                        start.peek(2).is(Term::number);
    const bool said_lost = std::ranges::any_of(rest, [](const Word& word) {
      return word.is(Term::destroyed) || word.text == "down" || word.text == "gone";
    });
    counting_ = counting_ || minus || (memory_.loser && memory_.listing);
    if (!counting_ && !listed && !said_lost) return 0;
    FactionId loser = subject_.value_or(us_);
    for (const Word& word : rest.first(std::min<std::size_t>(rest.size(), 3))) {
      if (word.is(Term::unit_type)) {
        loser = owner_of(word).value_or(loser);
        break;
      }
    }
    if (listed) {
      const std::string& key =
          scene_.lexicon
              .unit_types[static_cast<std::size_t>(start.peek().value(Term::unit_type).value_or(0))];
      tidings_.losses.push_back(
          {loser, type_name(scene_.pack, loser, key), start.peek(2).value(Term::number).value_or(1)});
      return 3;
    }
    const bool is_subject = start.peek().is_any({Term::unit_type, Term::my, Term::it, Term::the,
                                                 Term::own_name, Term::faction}) &&
                            !said_lost &&
                            (before.empty() || !before.back().is_any({Term::lost, Term::destroyed}));
    if (is_subject && !(start.peek().is(Term::unit_type) && !before.empty() && before.back().text == "some"))
      return 0;
    Cursor cursor = start;
    std::ranges::move(parse_losses(cursor, scene_, loser, tidings_.problem),
                      std::back_inserter(tidings_.losses));
    if (!before.empty() && contains(std::array{"some", "few", "several", "of"}, before.back().text) &&
        start.peek().is(Term::unit_type) && tidings_.problem.empty())
      tidings_.problem = "This does not say how many were lost." + advice(result_example);
    return cursor.since(start).size();
  }

  const Scene& scene_;
  const Battle& battle_;
  FactionId us_;
  FactionId them_;
  Memory& memory_;
  Tidings tidings_;
  std::optional<FactionId> subject_;
  std::optional<FactionId> weak_winner_;  ///< "he broke" gives way to "I won"
  Cues carried_ = 0;
  bool named_ = false;     ///< this clause has a subject of its own
  bool counting_ = false;  ///< units that are named now were lost
  bool killing_ = false;
  bool polite_ = false;
  bool doubted_ = false;
};

}  // namespace

std::optional<Tidings> tidings_of_story(Words words, const Scene& scene, Memory& memory) {
  std::vector<const Battle*> battles;
  for (const Battle& battle : scene.state.battles) {
    if (scene.writer && contains(factions_in(battle), *scene.writer)) battles.push_back(&battle);
  }
  const auto is_named = [&](const Battle* battle) {
    return battle->id == memory.battle || std::ranges::any_of(words, [&](const Word& word) {
             return word.is(Term::place, battle->at.index);
           });
  };
  if (battles.size() > 1 || !memory.battle.empty()) std::erase_if(battles, std::not_fn(is_named));
  if (battles.size() != 1 || !scene.writer) return std::nullopt;
  return Listener(scene, *battles.front(), *scene.writer, memory).hear(words);
}

}  // namespace cursus::map_campaign::reader
