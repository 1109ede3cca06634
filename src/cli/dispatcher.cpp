#include "hangman/cli/dispatcher.hpp"

#include "cli/parser.hpp"
#include "cli/question.hpp"
#include "hangman/app/encoding_question.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/system.hpp"
#include "hangman/os/output.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/encoding.hpp"

#include <algorithm>

namespace hangman::cli {
namespace {

/// If the list is not UTF-8, a person at a terminal is asked what it is, and the command starts
/// again. Every command reads its list before it changes anything, so nothing is done twice; but a
/// pipe or standard input can't be read again.
void run_command(const Command& command, Context& context) try {
    command.run(context);
} catch (const os::NotUtf8& failure) {
    const store::Location list = context.store().location();
    const app::Dialog dialog = terminal_dialog();
    if (!dialog.choose || failure.path != list.path || !is_regular_file(list.path) ||
        std::ranges::count(context.options.operands, "-") > 0) {
        throw;
    }
    context.use(app::reopen_list(list, failure, dialog));
    command.run(context);
}

Exit dispatch(std::span<const std::string> words) {
    Options options;
    const std::optional<Command> command = parse(words, options);
    if (!command) {
        return Exit::done;
    }
    if (options.verbose || options.quiet) {
        log::set_level(options.verbose ? log::Level::verbose : log::Level::quiet);
    }
    if (options.encoding) {
        text::require_encoding(*options.encoding);
    }
    log::debug("running " + command->name);
    Context context(options);
    run_command(*command, context);
    return context.outcome;
}

Exit fail(Exit code, std::string_view message) {
    try {
        os::flush_output();
    } catch (const os::OutputError& lost) {
        log::debug(lost.what());
    }
    log::error(message);
    return code;
}

Exit dispatch_and_report(std::span<const std::string> words) {
    Exit code = Exit::done;
    try {
        code = dispatch(words);
        os::flush_output();
        return code;
    } catch (const UsageError& error) {
        return fail(Exit::usage, error.what() + ('\n' + messages::see_help()));
    } catch (const text::UnknownEncoding& error) {
        return fail(Exit::usage, error.what());
    } catch (const os::OutputError& error) {
        const bool reader_left = error.code() == std::errc::broken_pipe || os::is_stopping();
        return reader_left ? code : fail(Exit::failed, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(Exit::failed, os::describe(error));
    } catch (const std::bad_alloc&) {
        return fail(Exit::failed, messages::out_of_memory());
    } catch (const std::exception& error) {
        return fail(Exit::failed, error.what());
    }
}

} // namespace

int run(std::span<const std::string> words) {
    os::prepare_streams();
    const Exit code = dispatch_and_report(words);
    os::pass_on_stop_signal();
    return static_cast<int>(code);
}

} // namespace hangman::cli
