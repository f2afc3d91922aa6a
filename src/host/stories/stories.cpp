#include "cursus/host/stories.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/text/addresses.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/chat/posting.hpp"
#include "host/inbox/parties.hpp"
#include "host/outbox/notices.hpp"
#include "host/stories/authorship.hpp"
#include "host/stories/battles.hpp"

namespace cursus::host {
namespace {

ToldBattle battle_called(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                         std::string_view id) {
  std::vector<ToldBattle> battles = told_battles(reader, cache, campaign);
  const auto battle = std::ranges::find(battles, id, &ToldBattle::id);
  if (battle == battles.end()) throw Refusal(Cause::not_found, "This campaign has no such battle.");
  return std::move(*battle);
}

template <typename Change>
void change_battle(Host& host, const Caller& caller, std::string_view id, const Change& change) {
  require(caller, Access::actor);
  host.store().write([&](store::Writer& writer) {
    const Campaign campaign = open_campaign(writer, host.cache(), caller.campaign);
    ToldBattle battle = battle_called(writer, host.cache(), campaign, id);
    change(writer, campaign, battle);
  });
}

store::Story& own_story(ToldBattle& battle, const Seat& seat) {
  if (!battle.may_be_told_by(seat))
    throw Refusal(Cause::forbidden, "Only its sides and the coordinator can write a battle up.");
  const auto story = std::ranges::find(battle.stories, seat, &store::Story::seat);
  return story != battle.stories.end() ? *story : battle.stories.emplace_back(battle.story_by(seat));
}

std::string battle_in_words(const ToldBattle& battle) {
  std::string title = battle.title;
  title.front() = title.front() == 'T' ? 't' : 'a';
  return title;
}

/// None of the story's own words go, so that nothing is left in the chat if it is taken down.
void announce_story(store::Writer& writer, GameCache& cache, const Campaign& campaign,
                    const ToldBattle& battle, const Seat& seat, Time now) {
  const std::string name = capitalised(Parties(writer, cache, campaign).name_of(seat));
  post_to_channel(writer, campaign, fmt::format("{} has written up {}.", name, battle_in_words(battle)),
                  "stories/" + battle.id, now);
}

}  // namespace

std::vector<std::string> paragraphs_of(std::string_view story) {
  std::vector<std::string> paragraphs;
  for (const std::string_view line : lines_in(story)) {
    std::string paragraph;
    std::istringstream words{std::string(line)};
    for (std::string word; words >> word;)
      paragraph.append(paragraph.empty() ? "" : " ")
          .append(text::is_mail_address(word) ? "[an address]" : word);
    if (!paragraph.empty()) paragraphs.push_back(std::move(paragraph));
  }
  return paragraphs;
}

void tell_battle(store::Writer& writer, GameCache& cache, const Campaign& campaign, const Caller& author,
                 ToldBattle& battle, const std::string& text, Time now) {
  store::Story& story = own_story(battle, author.seat);
  if (text.size() > max_story_bytes) {
    throw Refusal(Cause::too_large, fmt::format("The story is too long: {} bytes, and the limit is {}.",
                                                text.size(), max_story_bytes));
  }
  const std::string told = paragraphs_of(text).empty() ? "" : text;
  if (told == story.text) return;
  if (story.revision == 0 && story.text.empty() && !told.empty())
    announce_story(writer, cache, campaign, battle, author.seat, now);
  const store::Work work = story_work(author.campaign, story);
  // Until it is first saved, a story's text is its petition's.
  const store::Authors known = store::authors_of(
      writer, story.revision == 0 ? petition_work(author.campaign, story.seat, story.text) : work);
  store::set_authors(writer, work, authors_after(known, story.text, told, author_at(writer, author)));
  story.text = told;
  story.taken_down = false;
  ++story.revision;
  store::put_story(writer, author.campaign, story);
}

void illustrate_battle(store::Writer& writer, const Caller& author, ToldBattle& battle,
                       const SentPhotograph& photograph) {
  store::Story& story = own_story(battle, author.seat);
  if (!photograph.refusal.empty()) throw Refusal(Cause::malformed, photograph.refusal);
  const store::Photograph kept{.name = hash_of(battle.key + author.seat + photograph.bytes).substr(0, 20),
                               .width = photograph.width,
                               .height = photograph.height,
                               .is_png = photograph.bytes.starts_with("\x89PNG")};
  if (std::ranges::count(story.photographs, kept.name, &store::Photograph::name) > 0) return;
  const auto refusal = [&](const std::string& why) {
    return Refusal(Cause::too_large, fmt::format("{} was not kept. {}", photograph.source, why));
  };
  if (store::is_solo_game(writer, author.campaign)) throw refusal("A game alone keeps no photographs.");
  if (story.photographs.size() >= photographs_to_a_story)
    throw refusal(
        fmt::format("A story has room for {} photographs. Remove one first.", photographs_to_a_story));
  if (store::bytes_of_photographs(writer, author.campaign) + photograph.bytes.size() >
      photograph_megabytes_to_a_campaign << 20U) {
    throw refusal(
        fmt::format("The campaign's {} MB for photographs are used up. The coordinator can take some down.",
                    photograph_megabytes_to_a_campaign));
  }
  store::add_photograph(writer, author, battle.key, kept, photograph.bytes);
  story.photographs.push_back(kept);
}

std::vector<ToldBattle> Stories::battles(const Caller& caller) const {
  return host_.store().read([&](const store::Reader& reader) {
    return told_battles(reader, host_.cache(), open_campaign(reader, host_.cache(), caller.campaign));
  });
}

std::optional<ToldBattle> Stories::battle(const Caller& caller, std::string_view id) const {
  std::vector<ToldBattle> all = battles(caller);
  const auto battle = std::ranges::find(all, id, &ToldBattle::id);
  return battle == all.end() ? std::nullopt : std::optional(std::move(*battle));
}

void Stories::write(const Caller& caller, std::string_view battle, const std::string& text,
                    std::optional<int> revision) {
  change_battle(
      host_, caller, battle, [&](store::Writer& writer, const Campaign& campaign, ToldBattle& told) {
        const store::Story story = told.story_by(caller.seat);
        if (revision.value_or(story.revision) != story.revision && text != story.text) {
          throw Refusal(
              Cause::conflict,
              "The story has changed since you began, so yours was not saved. Save again to replace it.");
        }
        tell_battle(writer, host_.cache(), campaign, caller, told, text, host_.now());
      });
}

void Stories::add(const Caller& caller, std::string_view battle, const SentPhotograph& photograph) {
  change_battle(host_, caller, battle, [&](store::Writer& writer, const Campaign&, ToldBattle& told) {
    illustrate_battle(writer, caller, told, photograph);
  });
}

void Stories::remove_photograph(const Caller& caller, std::string_view battle, std::string_view name) {
  change_battle(
      host_, caller, battle, [&](store::Writer& writer, const Campaign& campaign, ToldBattle& told) {
        const auto story = std::ranges::find_if(told.stories, [&](const store::Story& one) {
          return std::ranges::count(one.photographs, name, &store::Photograph::name) > 0;
        });
        if (story == told.stories.end()) throw Refusal(Cause::not_found, "That photograph is gone already.");
        if (story->seat != caller.seat) {
          require(caller, Access::coordinator);
          post_note(writer, campaign, story->seat,
                    {.subject = "A photograph was taken down",
                     .paragraphs = {fmt::format("The coordinator took down one of your photographs of {}.",
                                                battle_in_words(told))}},
                    host_.now(), caller.seat);
        }
        store::remove_photograph(writer, caller.campaign, name);
      });
}

void Stories::take_down(const Caller& caller, std::string_view battle, const Seat& seat) {
  require(caller, Access::coordinator);
  change_battle(
      host_, caller, battle, [&](store::Writer& writer, const Campaign& campaign, ToldBattle& told) {
        store::Story story = told.story_by(seat);
        if (story.text.empty() && story.photographs.empty())
          throw Refusal(Cause::not_found, "That story is gone already.");
        for (const store::Photograph& photograph : story.photographs)
          store::remove_photograph(writer, caller.campaign, photograph.name);
        post_note(
            writer, campaign, seat,
            {.subject = "Your story was taken down",
             .paragraphs = {fmt::format("The coordinator took down your story of {}. You can write another.",
                                        battle_in_words(told))}},
            host_.now(), caller.seat);
        story.text.clear();
        story.taken_down = true;
        ++story.revision;
        store::put_story(writer, caller.campaign, story);
        store::set_authors(writer, story_work(caller.campaign, story), {});
      });
}

std::string Stories::photograph(const Caller& caller, std::string_view name) const {
  auto bytes = host_.store().read(
      [&](const store::Reader& reader) { return store::photograph_bytes(reader, caller.campaign, name); });
  if (!bytes) throw Refusal(Cause::not_found, "There is no such photograph. It may have been taken down.");
  return std::move(*bytes);
}

std::size_t Stories::bytes_used(const Caller& caller) const {
  return host_.store().read(
      [&](const store::Reader& reader) { return store::bytes_of_photographs(reader, caller.campaign); });
}

}  // namespace cursus::host
