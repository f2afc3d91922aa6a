// A story in a mail: which battle it is of, and the answer that it gets.

#include "host/stories/by_mail.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "cursus/core/board.hpp"
#include "cursus/core/tabletop.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/outbox.hpp"
#include "host/inbox/parties.hpp"
#include "host/stories/battles.hpp"
#include "host/stories/headings.hpp"

namespace cursus::host {
namespace {

std::string short_name(const ToldBattle& battle) { return battle.place.empty() ? battle.id : battle.place; }

bool has_photographs(const Incoming& mail) {
  return !std::ranges::all_of(mail.photographs, &SentPhotograph::is_ornament);
}

class StoryReader {
 public:
  StoryReader(const store::Reader& reader, GameCache& cache, const Campaign& campaign, const Seat& seat,
              const Incoming& mail)
      : reader_(reader), cache_(cache), campaign_(campaign), seat_(seat), mail_(mail) {}

  MailedStories read(const std::string& text, const std::function<bool(std::string_view)>& opens_a_letter) {
    const auto table = campaign_.game->pages().tabletop();
    const StoryMarks marks{.petitions = table ? table->petition_words() : Words{},
                           .names_a_battle = [&](const Words& words) { return named_by(words) != nullptr; },
                           .opens_a_letter = opens_a_letter};
    StoryParts parts = stories_in(text, marks);
    // A reply keeps its subject, whatever it is about.
    const bool is_fresh = !mail_.answers || mail_.answers->notice == 0;
    if (parts.stories.empty() && is_fresh && stories_in(mail_.subject, marks).stories.size() == 1)
      parts = stories_in(mail_.subject.substr(0, mail_.subject.find(':')) + ":\n" + text, marks);

    MailedStories found{.rest = parts.stories.empty() ? text : parts.rest};
    for (const StoryPart& part : parts.stories) {
      const bool only_names = part.kind == StoryPart::Kind::photographs;
      if (only_names && !has_photographs(mail_)) continue;
      MailedStory story = story_under(part);
      if (part.kind == StoryPart::Kind::petition) found.rest += "\n\n" + petition(part, story.text) + "\n";
      if (part.kind != StoryPart::Kind::petition || !story.text.empty())
        found.stories.push_back(std::move(story));
    }
    if (found.stories.empty()) read_reply_to_sheet(found, opens_a_letter);
    return found;
  }

 private:
  /// Those that the seat can tell, the latest first. They are found only for a mail that may need them.
  const std::vector<ToldBattle>& battles() {
    if (!battles_) {
      battles_ = told_battles(reader_, cache_, campaign_);
      std::erase_if(*battles_, [&](const ToldBattle& battle) { return !battle.may_be_told_by(seat_); });
      std::ranges::reverse(*battles_);
      std::stable_partition(battles_->begin(), battles_->end(),
                            [](const ToldBattle& one) { return one.on_table; });
    }
    return *battles_;
  }

  const ToldBattle* of_sheet() {
    const auto notice = mail_.answers ? store::notice_with_key(reader_, mail_.answers->notice) : std::nullopt;
    if (!notice || notice->kind != notice_kind::battle || notice->campaign != campaign_.head.campaign.id)
      return nullptr;
    const std::string id = Json::parse(notice->detail).value("battle", "");
    const auto battle = std::ranges::find(battles(), id, &ToldBattle::id);
    return battle == battles().end() ? nullptr : &*battle;
  }

  /// The ids of its place and sides, which keep the names that they had before the pack was mended.
  [[nodiscard]] std::string ids_of(const ToldBattle& battle) const {
    std::string ids = fmt::format("{} {}", battle.id, fmt::join(battle.sides, " "));
    const auto atlas = cache_.rules(reader_, campaign_.head.campaign, *campaign_.game)->atlas();
    if (!atlas) return ids;
    const auto place = std::ranges::find(atlas->places, battle.place, &Atlas::Place::name);
    return place == atlas->places.end() ? ids : ids + " " + place->id;
  }

  /// By its place, its id or its sides. Of several it is the sheet's, or the last that was fought.
  const ToldBattle* named_by(const Words& words) {
    const Parties parties(reader_, cache_, campaign_);
    const auto fits = [&](const ToldBattle& battle) {
      const Words known = words_in(
          fmt::format("{} {} {}", battle.title, ids_of(battle), listed(parties.names_of(battle.sides))));
      return std::ranges::all_of(words, [&](const std::string& word) {
        return std::ranges::any_of(known, [&](const std::string& name) {
          return word == name || (name.size() > 4 && slips_between(word, name) <= 1);
        });
      });
    };
    if (const ToldBattle* sheet = of_sheet(); sheet != nullptr && fits(*sheet)) return sheet;
    auto battle = std::ranges::find_if(battles(), [&](const ToldBattle& one) {
      return one.on_table && fits(one) && (one.fought || has_result_in(one));
    });
    if (battle == battles().end()) battle = std::ranges::find_if(battles(), fits);
    return battle == battles().end() ? nullptr : &*battle;
  }

  [[nodiscard]] bool has_result_in(const ToldBattle& battle) const {
    const auto table = campaign_.game->pages().tabletop();
    return battle.open && table && table->battle(seat_, battle.id).contains("filed");
  }

  /// For a heading that names none: the sheet's, or the only one that it can be.
  const ToldBattle* meant() {
    if (const ToldBattle* sheet = of_sheet()) return sheet;
    std::vector<const ToldBattle*> fought;
    std::vector<const ToldBattle*> untold;
    for (const ToldBattle& battle : battles()) {
      if (battle.on_table) fought.push_back(&battle);
      if (battle.on_table && battle.story_by(seat_).text.empty()) untold.push_back(&battle);
    }
    if (untold.size() == 1) return untold.front();
    return fought.size() == 1 ? fought.front() : nullptr;
  }

  std::string which_battle() {
    if (battles().empty()) return "You have fought no battle yet.";
    std::vector<std::string> headings;
    for (std::size_t i = 0; i < std::min<std::size_t>(battles().size(), 4); ++i)
      headings.push_back(fmt::format(R"("Story of {}:")", short_name(battles()[i])));
    return fmt::format("It is not clear which of your battles it tells. Send it again under {}.",
                       listed(headings, "or"));
  }

  MailedStory story_under(const StoryPart& part) {
    MailedStory story{.text = as_paragraphs(part.text)};
    const ToldBattle* battle = part.battle.empty() ? meant() : named_by(part.battle);
    if (battle == nullptr) story.refusal = which_battle();
    if (battle != nullptr) story.battle = battle->id;
    if (part.kind == StoryPart::Kind::more || part.kind == StoryPart::Kind::photographs)
      story.way = MailedStory::Way::adds;
    // A line for the roll's sake does not replace a story that is already told.
    if (part.kind == StoryPart::Kind::petition && story.text.find('\n') == std::string::npos)
      story.way = MailedStory::Way::unless_told;
    story.reads_as_orders =
        !std::ranges::all_of(campaign_.game->read(seat_, story.text).orders, &Reading::at_once);
    return story;
  }

  /// The order that a petition is, with its first paragraph unless any of that would be read as something
  /// else.
  [[nodiscard]] std::string petition(const StoryPart& part, const std::string& story) const {
    const std::string sentence = fmt::format("{}: {}", part.heading, story.substr(0, story.find('\n')));
    const Receipt alone = campaign_.game->read(seat_, sentence);
    const bool is_whole = alone.orders.size() == 1 && alone.problems.empty() && alone.remarks.empty();
    return is_whole || story.empty() ? sentence : part.heading + ": It is told in the chronicle.";
  }

  /// With no heading, prose is a story only if it comes with photographs, or after the battle is over.
  void read_reply_to_sheet(MailedStories& found,
                           const std::function<bool(std::string_view)>& opens_a_letter) {
    constexpr std::size_t least_with_photographs = 12;
    constexpr std::size_t least_alone = 30;
    const ToldBattle* battle = of_sheet();
    if (battle == nullptr || opens_a_letter(found.rest)) return;
    const bool illustrated = has_photographs(mail_);
    const std::size_t words = words_in(found.rest).size();
    const Receipt read = campaign_.game->read(seat_, found.rest);
    std::size_t in_orders = 0;
    for (const Reading& order : read.orders) in_orders += words_in(order.source).size();
    const bool is_prose = words >= (illustrated ? least_with_photographs : least_alone) &&
                          2 * in_orders < words && read.answers.empty();
    const bool may_be_told = battle->fought || (illustrated && read.orders.empty() && read.problems.empty());

    MailedStory story{.battle = battle->id, .way = MailedStory::Way::adds};
    if (is_prose && may_be_told) story.text = as_paragraphs(std::exchange(found.rest, ""));
    // A guess would either show orders to a rival or carry out a tale.
    if (!story.text.empty() && !std::ranges::all_of(read.orders, &Reading::at_once)) {
      story.refusal = fmt::format(
          R"(It is not clear whether all of it is a story or some of it is your orders, so it was taken as neither. Send the story again under "Story of {}:", and any orders above that.)",
          short_name(*battle));
    }
    if (illustrated || !story.text.empty()) found.stories.push_back(std::move(story));
  }

  const store::Reader& reader_;
  GameCache& cache_;
  const Campaign& campaign_;
  const Seat& seat_;
  const Incoming& mail_;
  std::optional<std::vector<ToldBattle>> battles_;
};

std::string text_after(const MailedStory& story, const std::string& before) {
  if (story.text.empty() || before.empty()) return before + story.text;
  if (story.way == MailedStory::Way::replaces) return story.text;
  const bool adds = story.way == MailedStory::Way::adds && !before.ends_with(story.text);
  return adds ? before + "\n\n" + story.text : before;
}

/// Returns how many were kept, and says why the others were not.
int keep_photographs(store::Writer& writer, const Caller& author, ToldBattle& battle,
                     const std::vector<SentPhotograph>& photographs, std::vector<std::string>& refusals) {
  int kept = 0;
  for (const SentPhotograph& photograph : photographs) {
    try {
      illustrate_battle(writer, author, battle, photograph);
      ++kept;
    } catch (const Refusal& refusal) {
      refusals.emplace_back(refusal.what());
    }
  }
  return kept;
}

StoryAnswer story_refused(const std::string& why, const MailedStory& story, bool with_photographs) {
  return {{.subject = "Your story was not kept",
           .paragraphs = {fmt::format("Your story was not kept{}. {}",
                                      with_photographs ? ", nor its photographs" : "", why)},
           .quoted = story.text}};
}

}  // namespace

MailedStories take_out_stories(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                               const Seat& seat, const Incoming& mail, const std::string& text,
                               const std::function<bool(std::string_view)>& opens_a_letter) {
  return StoryReader(reader, cache, campaign, seat, mail).read(text, opens_a_letter);
}

StoryAnswer keep_story(store::Writer& writer, GameCache& cache, const Campaign& campaign,
                       const Caller& author, const MailedStory& story,
                       const std::vector<SentPhotograph>& photographs, Time now) {
  if (!story.refusal.empty()) return story_refused(story.refusal, story, !photographs.empty());
  std::vector<ToldBattle> battles = told_battles(writer, cache, campaign);
  const auto battle = std::ranges::find(battles, story.battle, &ToldBattle::id);
  ensure(battle != battles.end(), "a mail is read again if its campaign has moved on");
  const std::string before = battle->story_by(author.seat).text;
  const std::string text = text_after(story, before);
  try {
    tell_battle(writer, cache, campaign, author, *battle, text, now);
  } catch (const Refusal& refusal) {
    return story_refused(refusal.what(), story, !photographs.empty());
  }

  StoryAnswer answer{{.page = fmt::format("c/{}/{}/stories/{}", author.campaign, author.seat, battle->id),
                      .page_words = "To see it, or change it"}};
  std::vector<std::string>& said = answer.note.paragraphs;
  const int kept = keep_photographs(writer, author, *battle, photographs, said);
  answer.is_taken = kept > 0 || !story.text.empty();
  answer.note.subject = !story.text.empty() ? "Your story is kept"
                        : kept > 0          ? "Your photographs are kept"
                                            : "Nothing was kept";
  if (answer.is_taken && !said.empty()) answer.note.subject += ", but not every picture";
  const store::Story after = battle->story_by(author.seat);
  said.insert(
      said.begin(),
      fmt::format(
          "{}: your story has {} and {}. Everyone in the campaign can read it, and it is in the chronicle.",
          battle->title, counted(static_cast<int>(paragraphs_of(after.text).size()), "paragraph"),
          counted(static_cast<int>(after.photographs.size()), "photograph")));
  if (story.reads_as_orders) {
    said.emplace_back(
        "A story is never read as orders. If you meant any of it as one, take that out of the story, where "
        "your "
        "rivals can see it, and send it again in a reply to this mail.");
  }
  if (battle->open && !story.text.empty())
    said.emplace_back(
        "A story is never read as a result. The result is reported and confirmed apart from it.");
  said.push_back(fmt::format(
      R"(To replace its words, reply with "Story of {0}:" and the new ones. "More story of {0}:" adds to them.)",
      short_name(*battle)));
  const bool replaced = !before.empty() && !text.starts_with(before);
  if (!text.empty()) said.emplace_back(replaced ? "This is what it replaced:" : "This is how it reads:");
  answer.note.quoted = replaced ? before : text;
  return answer;
}

std::string remark_on_photographs(const Incoming& mail) {
  std::vector<std::string> names;
  for (const SentPhotograph& photograph : mail.photographs) {
    if (!photograph.is_ornament) names.push_back(photograph.source);
  }
  if (names.empty()) return "";
  return fmt::format(
      R"({} {} not kept, nor read as orders. To show a photograph of a battle, send it in a reply to the battle's sheet, or with a line such as "Photographs of" and the battle's place.)",
      listed(names), names.size() == 1 ? "was" : "were");
}

}  // namespace cursus::host
