#include "games/map_campaign/reader/sheet/results.hpp"

#include <utility>

#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/grammar/lookahead.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// "at Syracuse", "the battle of Syracuse", "b1". Adds what it names to `setting`.
bool parse_setting(Cursor& cursor, const Scene& scene, Clause& setting) {
  Cursor ahead = cursor;
  const bool after_battle = !setting.phrases.empty() && setting.phrases.back().thing.noun.has_value();
  const std::vector<Phrase> phrases = parse_phrase(ahead, scene);
  if (phrases.size() != 1) return false;
  const Phrase& phrase = phrases.front();
  const Thing& thing = phrase.thing;
  const bool labels =
      phrase.role == role::direct &&
      ahead.peek().is_any({Term::colon, Term::dash, Term::comma, Term::be, Term::drew, Term::noun}) &&
      thing.place && (!thing.faction || battle_at(scene.state, *thing.place) != nullptr);
  const bool placed = thing.place && (phrase.role == role::in || (phrase.role == role::of && after_battle));
  if (!labels && !placed && thing.noun != Noun::battle && thing.noun != Noun::result && thing.battle.empty())
    return false;
  setting.phrases.push_back(phrase);
  if (thing.noun == Noun::result) setting.phrases.back().thing.noun = Noun::battle;
  cursor = ahead;
  return true;
}

class ResultParser {
 public:
  ResultParser(Words words, const Scene& scene, Memory& memory)
      : cursor_(words), scene_(scene), memory_(memory) {}

  Tidings parse() {
    find_battle_meant();
    while (!at_end() && (announcement() || statement() || predicate() || more_losses())) continue;
    tidings_.unread = cursor_.rest();
    return std::move(tidings_);
  }

 private:
  /// The battle comes first, since "they" and "we lost" depend on who is in it.
  void find_battle_meant() {
    Clause setting;
    for (Cursor ahead = cursor_; !ahead.done();) {
      if (!parse_setting(ahead, scene_, setting)) ahead.advance();
    }
    Meant meant;
    Frame frame(setting, scene_, memory_, meant);
    tidings_.battle = take_battle(frame);
    tidings_.problem = meant.problem;
    battle_ = meant.problem.empty() ? find_battle(scene_.state, tidings_.battle) : nullptr;
    const bool detailed = first_of(cursor_.rest(), {Term::unit_id, Term::colon, Term::battle_id}) != nullptr;
    tidings_.is_talk = battle_ == nullptr && !detailed && !choice_of_battles(setting);
  }

  [[nodiscard]] bool choice_of_battles(const Clause& setting) const {
    const auto concerned = [&](const Battle& battle) {
      return concerned_in(scene_.pack, battle, scene_.writer);
    };
    const bool placed = setting.has(role::any, [](const Thing& thing) { return thing.place.has_value(); });
    const bool personal = first_of(cursor_.rest(), {Term::we}) != nullptr;
    return std::ranges::any_of(scene_.state.battles, concerned) && !(placed && personal);
  }

  bool at_end() {
    Clause setting;
    for (;;) {
      skip_joints(cursor_, scene_);
      if (!cursor_.take_any({Term::lead, Term::decisive}) && !parse_setting(cursor_, scene_, setting))
        return cursor_.done();
    }
  }

  void refuse(std::string_view problem) {
    if (tidings_.problem.empty()) tidings_.problem = std::string(problem) + advice(result_example);
  }

  std::optional<FactionId> party() {
    const Party found = parse_party(cursor_, scene_, battle_, memory_);
    if (found.unclear) refuse("It is not clear who is meant. Name the faction.");
    return found.faction;
  }

  bool won(std::optional<FactionId> faction) {
    tidings_.winners.push_back(faction);
    memory_.listing = false;
    return true;
  }

  bool beaten(FactionId faction) {
    const std::vector<FactionId> foes = foes_in(battle_, faction);
    if (foes.empty()) refuse(fmt::format("{} is not in that battle.", scene_.pack[faction].name));
    return foes.empty() || won(foes.front());
  }

  /// "It was a draw", "Victory for Rome", "Winner: Rome", "Losses:", "No losses".
  bool announcement() {
    const Cursor start = cursor_;
    if (cursor_.peek().text == "it") cursor_.advance();
    cursor_.skip({Term::be, Term::a, Term::the, Term::possessive, Term::decisive});
    if (cursor_.take(Term::drew)) return won(std::nullopt);
    if (cursor_.take(Term::none)) return tidings_.no_losses = true;
    const Word& word = cursor_.peek();
    if (cursor_.take_any({Term::victory, Term::won, Term::losses})) {
      const bool linked = cursor_.take_any({Term::colon, Term::dash, Term::be}) ||
                          cursor_.take_role(role::sake | role::to | role::by | role::of);
      const auto faction = linked ? party() : std::nullopt;
      if (faction) memory_.loser = faction;
      memory_.listing = word.is(Term::losses);
      if (word.is(Term::losses) && !faction && start.peek().is(Term::losses)) memory_.loser.reset();
      if (word.is(Term::losses) || (faction && won(faction))) return true;
    }
    cursor_ = start;
    return false;
  }

  /// A party, and what befell it.
  bool statement() {
    const Cursor start = cursor_;
    const Memory before = memory_;
    cursor_.skip({Term::be, Term::a, Term::decisive});
    const bool named = !cursor_.peek().is_any({Term::we, Term::my});
    if (const auto faction = party()) {
      memory_.loser = faction;
      memory_.loser_named = named;
      const bool owner =
          cursor_.since(start).back().is(Term::possessive) || cursor_.peek().is(Term::noun, Noun::general);
      const bool labelled = cursor_.take_any({Term::colon, Term::dash});
      memory_.listing = labelled || owner;
      if (predicate() || (labelled && (cursor_.done() || cursor_.take(Term::none))) || loss_list())
        return true;
    }
    cursor_ = start;
    memory_ = before;
    return false;
  }

  bool predicate() {
    if (!memory_.loser) return false;
    const FactionId subject = *memory_.loser;
    const Cursor start = cursor_;
    cursor_.skip({Term::pad, Term::decisive, Term::has});
    const bool passive = cursor_.take(Term::be);
    cursor_.skip({Term::a, Term::the, Term::decisive});
    if (cursor_.take(Term::drew)) return won(std::nullopt) && pass_opponent();
    if (cursor_.take(Term::lost_to) && party()) return beaten(subject);
    if (passive && cursor_.take(Term::defeat)) return beaten(subject);
    if (cursor_.take(Term::beat) && party()) return won(subject);
    if (cursor_.take_any({Term::won, Term::victory})) return won(subject) && pass_opponent();
    if (!passive && cursor_.take_any({Term::lost, Term::losses}) &&
        after_lost(subject, cursor_.since(start).back()))
      return true;
    cursor_ = start;
    return false;
  }

  /// "against Carthage", if it is there.
  bool pass_opponent() {
    const Cursor start = cursor_;
    if (!cursor_.take_role(role::with | role::on) || !party()) cursor_ = start;
    return true;
  }

  /// "lost" with a list is about units, and without one about the battle.
  bool after_lost(FactionId subject, const Word& verb) {
    const bool listing = cursor_.take_any({Term::colon, Term::be}) || verb.is(Term::losses);
    cursor_.skip({Term::pad, Term::dash});
    if (cursor_.peek().text == "only") cursor_.advance();
    memory_.listing = true;
    if (cursor_.take(Term::none)) return tidings_.no_losses = true;
    if (loss_list() || (listing && cursor_.done())) return true;
    Cursor ahead = cursor_;
    Clause setting;
    const bool ends = ahead.done() ||
                      ahead.peek().is_any({Term::stop, Term::comma, Term::also, Term::decisive}) ||
                      ahead.peek().gap >= Gap::line || parse_setting(ahead, scene_, setting);
    return !listing && ends && beaten(subject);
  }

  /// After the writer's own losses, "their general" is probably the other side's.
  bool more_losses() {
    return !(cursor_.peek().is(Term::it) && memory_.loser == scene_.writer) && loss_list();
  }

  bool loss_list() {
    const bool owned =
        cursor_.peek().is_any({Term::my, Term::own_name}) || cursor_.peek(1).is(Term::possessive);
    if (!(memory_.loser && memory_.listing) && !owned) return false;
    std::vector<Loss> losses =
        parse_losses(cursor_, scene_, memory_.loser.value_or(FactionId{}), tidings_.problem);
    tidings_.losses.insert(tidings_.losses.end(), losses.begin(), losses.end());
    if (losses.empty()) return false;
    memory_.loser = losses.back().faction;
    memory_.listing = true;
    return true;
  }

  Cursor cursor_;
  const Scene& scene_;
  Memory& memory_;
  const Battle* battle_ = nullptr;
  Tidings tidings_;
};

}  // namespace

Tidings parse_tidings(Words words, const Scene& scene, Memory& memory) {
  return ResultParser(words, scene, memory).parse();
}

bool tells_of_battle(Words words) {
  return std::ranges::any_of(words, [](const Word& word) {
    return word.is_any({Term::won, Term::lost, Term::beat, Term::lost_to, Term::drew, Term::victory,
                        Term::defeat, Term::losses, Term::destroyed});
  });
}

}  // namespace cursus::map_campaign::reader
