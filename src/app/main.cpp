#include <algorithm>
#include <csignal>
#include <iostream>
#include <thread>

#include <malloc.h>

#include "app/commands.hpp"
#include "app/log.hpp"
#include "app/owner.hpp"
#include "cursus/core/refusal.hpp"

namespace cursus::app {
namespace {

constexpr int failed = 1;
constexpr int wrong_call = 2;

/// A command that has said what is wrong, and only has to fail, throws a CLI::RuntimeError with its exit
/// status.
int run(int count, char** arguments) {
  CLI::App program("Cursus runs wargame campaigns that are played by post.", "cursus");
  program.set_version_flag("--version", "cursus " CURSUS_VERSION);
  program.require_subcommand(0, 1);
  add_serve(program);
  add_new(program);
  add_rules(program);
  add_link(program);
  add_calendar(program);
  add_powers(program);
  add_proof(program);
  add_csv(program);
  add_keeping(program);
  add_bots(program);
  add_odds(program);
  add_simulate(program);
  add_metrics_token(program);
  CLI::App& mail =
      *program.add_subcommand("mail", "Take in a mail, list the outbox, or try the mail settings");
  mail.require_subcommand(1);
  add_mail_receive(mail);
  add_mail_outbox(mail);
  add_mail_check(mail);
  add_manual(program);
  add_completion(program);
  program.parse_complete_callback([&program] { become_database_owner(program); });
  try {
    program.parse(count, arguments);
  } catch (const CLI::RuntimeError& error) {
    return error.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : wrong_call;
  }
  if (!program.get_subcommands().empty()) return 0;
  std::cerr << "cursus: a command is needed.\n\n" << program.help();
  return wrong_call;
}

}  // namespace
}  // namespace cursus::app

int main(int count, char** arguments) {
  // A closed pipe or a file at its size limit is an error to report, not a reason to die.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // Left to itself, glibc raises these to fit the largest picture yet, and every thread then keeps that much.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
  // It would also give each core eight heaps, of which one is at work at a time.
  mallopt(M_ARENA_MAX, static_cast<int>(std::max(std::thread::hardware_concurrency(), 2U)));
  try {
    cursus::app::start_log();
    return cursus::app::run(count, arguments);
  } catch (const cursus::Refusal& refusal) {
    std::cerr << "cursus: " << refusal.what() << '\n';
    return cursus::app::wrong_call;
  } catch (const std::exception& error) {
    std::cerr << "cursus: " << error.what() << '\n';
    return cursus::app::failed;
  }
}
