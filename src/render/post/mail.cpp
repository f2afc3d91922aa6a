// Each kind of mail, from its passages.

#include "cursus/render/mail.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/tabletop.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/marks.hpp"
#include "render/post/digest.hpp"
#include "render/post/lines.hpp"
#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

using Tone = Paper::Tone;

/// Writes one mail.
class Scribe {
 public:
  /// A part of a bundle goes on from `so_far`.
  explicit Scribe(const host::Dispatch& dispatch, const Paper* so_far = nullptr)
      : dispatch_(dispatch), so_far_(so_far) {}

  Mail write() { return finish(body()); }

 private:
  Paper body() {
    namespace kinds = host::notice_kind;
    const std::string& kind = dispatch_.notice.kind;
    if (kind == kinds::invitation) return invitation();
    if (kind == kinds::receipt) return receipt(dispatch_.sheet.value());
    if (kind == kinds::results) return results();
    if (kind == kinds::battle) return battle();
    if (kind == kinds::news) return news();
    if (kind == kinds::power) return power();
    if (kind == kinds::bundle) return bundle();
    ensure(kind == kinds::note || kind == kinds::farewell, "a notice is of a kind that can be written");
    return note(dispatch_.note);
  }

  Paper bundle() {
    const bool asks = std::ranges::any_of(dispatch_.parts, &host::Dispatch::asks);
    Paper paper = begin(asks ? "Your answer is needed" : "The latest news");
    paper.say("Much has happened in a short time, so this one mail stands for several.", Paper::Tone::quiet);
    for (const host::Dispatch& part : dispatch_.parts) paper = Scribe(part, &paper).body();
    return paper;
  }

  Paper begin(const std::string& topic, const std::string& title = "") {
    if (so_far_ != nullptr) {
      Paper paper = *so_far_;
      paper.heading(topic);
      return paper;
    }
    topic_ = topic;
    const bool personal = !dispatch_.reply_to.empty();
    Paper paper(
        personal ? fmt::format("{} · {}", situation_.name, situation_.name_of(seat_)) : situation_.name,
        title.empty() ? topic : title, personal ? situation_.colour_of(seat_) : "");
    if (!dispatch_.asked_by.empty())
      paper.say(
          fmt::format("This is your copy of the answer to a mail from {}.", one_line(dispatch_.asked_by)),
          Tone::warn);
    return paper;
  }

  [[nodiscard]] Mail finish(const Paper& paper) const {
    return {
        .notice = dispatch_.notice,
        .from_name = one_line(situation_.name),
        .from = dispatch_.mailbox,
        .to_name = one_line(dispatch_.player),
        .to = dispatch_.to,
        .reply_to = dispatch_.reply_to,
        .subject = one_line(subject_line(situation_.name, situation_.turn_title, topic_, situation_.turn)),
        .answers = one_line(dispatch_.answers),
        .text = paper.text(),
        .html = paper.html(),
        .shows_map = shows_map_};
  }

  void show_map(Paper& paper) {
    shows_map_ = so_far_ == nullptr && dispatch_.scene.has_map();
    if (shows_map_) paper.picture(map_content_id, "The map: " + dispatch_.scene.title);
  }

  Paper invitation() {
    const std::string rules =
        situation_.rules_name.empty() ? "" : fmt::format(" of {}", situation_.rules_name);
    const bool plays = is_for_faction(dispatch_);
    Paper paper = begin(plays ? "You play " + situation_.name_of(seat_) : "You are the coordinator");
    paper.say(fmt::format("Welcome{}{}. {} is a campaign{}, and you {}.",
                          dispatch_.player.empty() ? "" : ", ", one_line(dispatch_.player), situation_.name,
                          rules,
                          plays ? "can play it on the web, by mail, or both" : "run it from your desk"));
    write_personal_link(paper, dispatch_);
    if (dispatch_.scene.board) paper.say(dispatch_.scene.board->goal);
    if (plays) write_how_to_reply(paper, dispatch_);
    write_status(paper, dispatch_);
    show_map(paper);
    write_commitments(paper, dispatch_);
    return paper;
  }

  Paper receipt(const host::Acknowledgement& answer) {
    const Receipt& read = answer.receipt;
    const int problems = static_cast<int>(read.problems.size());
    Paper paper = begin(problems == 0 ? "Receipt" : "Receipt, with " + counted(problems, "problem"));
    write_changes(paper, answer.changes);
    if (dispatch_.combined > 1) {
      paper.say(fmt::format("This answers your last {} mails together, as they came so fast. Each was read.",
                            dispatch_.combined));
    }
    if (problems == 0) {
      paper.say("Your mail has been read. Please check that this is what you meant.", Tone::good);
    } else {
      paper.say(fmt::format("Your mail has been read, but it had {}. Anything else in it was taken.",
                            counted(problems, "problem")),
                Tone::bad);
    }
    write_problems(paper, read.problems);
    write_answers(paper, read);
    if (std::ranges::any_of(read.orders, &Reading::at_once)) paper.heading("Done at once");
    for (const Reading& order : read.orders) {
      if (order.at_once) paper.item({.words = order.reading});
    }
    if (!answer.events.empty()) paper.subheading("What came of it");
    write_events(paper, dispatch_, answer.events);
    if (answer.revision > 0) write_sheet(paper, answer);
    write_warnings(paper, read.warnings);
    write_lodged(paper, answer.lodged);
    write_due(paper, dispatch_);
    write_first_game_page(paper, dispatch_);
    return paper;
  }

  Paper results() {
    const std::string title = "Results of " + dispatch_.resolved;
    Paper paper = situation_.over ? begin("The campaign is over", title) : begin(title);
    if (situation_.over) {
      const std::string names = situation_.names_of(situation_.winners);
      paper.say(names.empty() ? "The campaign is over."
                              : fmt::format("The campaign is over. Victory goes to {}.", names),
                Tone::good);
    }
    if (seat_ == spectator_seat) {
      write_digest(paper, dispatch_);
      return paper;
    }
    if (is_for_faction(dispatch_)) {
      brief(paper);
    } else {
      write_headlines(paper, dispatch_);
      write_status(paper, dispatch_);
      show_map(paper);
      write_chronicle(paper, dispatch_, dispatch_.scene.events);
    }
    write_standings(paper, dispatch_);
    if (!dispatch_.reply_to.empty())
      paper.link("These results on the web, with every roll",
                 page_url(dispatch_, dispatch_.report.empty() ? "reports" : "reports/" + dispatch_.report));
    write_commitments(paper, dispatch_);
    return paper;
  }

  /// What a player must know to answer comes before what the others did.
  void brief(Paper& paper) {
    const Briefing briefing = briefing_for(dispatch_);
    write_deadline(paper, dispatch_);
    write_headlines(paper, dispatch_);
    write_own_news(paper, dispatch_);
    write_asked(paper, dispatch_);
    if (dispatch_.sheet) write_sheet(paper, *dispatch_.sheet);
    write_briefing(paper, briefing);
    write_first_game_page(paper, dispatch_);
    show_map(paper);
    write_other_news(paper, dispatch_, briefing);
  }

  Paper battle() {
    const Json page = dispatch_.game->pages().tabletop()->battle(seat_, dispatch_.battle);
    const std::string title = page.at("title");
    Paper paper = begin("Battle sheet: " + title, title);
    write_battle_sheet(paper, dispatch_, page);
    return paper;
  }

  Paper news() {
    Paper paper = begin(dispatch_.asks ? "Your answer is needed" : "News");
    write_events(paper, dispatch_, dispatch_.scene.events);
    write_due(paper, dispatch_);
    write_first_game_page(paper, dispatch_);
    return paper;
  }

  Paper power() {
    Paper paper = begin("From the coordinator's log");
    // The log's line for an amendment has each change in it already.
    Events events;
    for (const Event& event : dispatch_.scene.events) {
      const auto is_said_in = [&](const Event& earlier) {
        return earlier.kind != event.kind && earlier.text.find(event.text) != std::string::npos;
      };
      if (std::ranges::none_of(events, is_said_in)) events.push_back(event);
    }
    write_events(paper, dispatch_, events);
    paper.say("Every player is told when the coordinator uses a power, and why.", Tone::quiet);
    if (dispatch_.note.with_status) show_status(paper);
    return paper;
  }

  void show_status(Paper& paper) const {
    if (dispatch_.sheet) write_sheet(paper, *dispatch_.sheet);
    write_status(paper, dispatch_);
  }

  void tell_story(Paper& paper) {
    show_map(paper);
    write_standings(paper, dispatch_);
    paper.heading("The story so far");
    for (const host::Dispatch::Chapter& chapter : dispatch_.story) {
      Events told;
      std::ranges::copy_if(chapter.events, std::back_inserter(told), [&](const Event& event) {
        return !event.audience.empty() || event.about.empty() || std::ranges::count(event.about, seat_) > 0;
      });
      if (!told.empty()) paper.subheading(chapter.title);
      write_events(paper, dispatch_, told);
    }
    paper.link("Every turn's report, with the other factions' news", page_url(dispatch_, "reports"));
    write_how_to_reply(paper, dispatch_);
  }

  Paper note(const host::Note& asked) {
    Paper paper = begin(asked.subject);
    for (const std::string& paragraph : asked.paragraphs) paper.say(paragraph);
    paper.quote(asked.quoted);
    if (!asked.page.empty())
      paper.link(asked.page_words.empty() ? "Open the page" : asked.page_words, dispatch_.site + asked.page,
                 true);
    write_personal_link(paper, dispatch_);
    if (dispatch_.combined > 1) {
      paper.say(fmt::format("There were {} such mails in a short time, and this answers the last of them.",
                            dispatch_.combined));
    }
    if (asked.with_examples) write_examples(paper, dispatch_);
    if (asked.with_story) tell_story(paper);
    if (asked.with_status) show_status(paper);
    return paper;
  }

  const host::Dispatch& dispatch_;
  const Paper* so_far_;
  const host::Situation& situation_ = dispatch_.situation;
  const Seat& seat_ = dispatch_.notice.seat;
  std::string topic_;
  bool shows_map_ = false;
};

}  // namespace

Mail mail_of(const host::Dispatch& dispatch) { return Scribe(dispatch).write(); }

}  // namespace cursus::render
