/** @import { ComponentChildren } from 'preact' */
/** @import { Description, Draft, Failure } from '../types.js' */
import { Fragment, h, useEffect, useRef, useState } from '../preact.js';
import { actionOf } from '../question/systems.js';
import { Button } from '../shell/button.js';
import { FailureContext, usePage } from '../shell/context.js';
import { copy } from '../shell/sharing.js';

const FAILURES = { input: 'Something needs correcting', limit: 'This is past a limit', fault: 'Something went wrong' };

/**
 * A question beside its answer. On a phone the answer is below, and its headline stays in sight.
 *
 * @param {object} props
 * @param {ComponentChildren} props.question
 * @param {import('../engine/use-job.js').Work<unknown>} props.work
 * @param {Failure} [props.failure]
 * @param {string} props.headline the answer in a line, which a screen reader hears when work is done
 * @param {() => string} [props.markdown]
 * @param {ComponentChildren} [props.lead] what stands above the answer, whatever it is
 * @param {ComponentChildren} [props.always] what stands below it, whatever it is
 * @param {ComponentChildren} [props.more] further parts of the answer
 * @param {ComponentChildren} [props.children] the answer
 */
export function Workbench({ question, work, headline, markdown, lead, always, more, children, ...props }) {
  const { draft, rules, tell } = usePage();
  const failure = work.fault ? /** @type {Failure} */ ({ kind: 'fault', message: work.fault }) : props.failure;
  const line = failure ? failure.message : headline;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const inSight = useInSight(panel);
  const copyAnswer = async () => tell(await copy(markdown?.() ?? '', 'Answer copied as Markdown.'));

  return h(
    FailureContext.Provider,
    { value: failure && located(failure, draft, rules) },
    h(
      'div',
      { class: 'workbench' },
      h('section', { class: 'question stack', 'aria-label': 'Question' }, question),
      h(
        'section',
        {
          class: 'answers stack',
          'aria-label': 'Answer',
          ref: panel,
          tabIndex: -1,
          'aria-busy': work.status === 'running',
        },
        lead,
        h(
          'div',
          { class: work.stale && work.status === 'running' ? 'card answer stale' : 'card answer' },
          h(Progress, { work }),
          failure ? h(Failed, { failure }) : children,
          !failure &&
            markdown &&
            h(
              'div',
              { class: 'row end' },
              h(Button, {
                text: 'Copy as Markdown',
                icon: 'copy',
                look: 'quiet',
                disabled: work.stale,
                onClick: copyAnswer,
              }),
            ),
        ),
        always,
        !failure && more,
      ),
    ),
    h('p', { class: 'unseen', role: 'status' }, work.status === 'running' ? '' : line),
    !inSight &&
      line &&
      h(
        'button',
        { type: 'button', class: 'jump', onClick: () => panel.current?.focus() },
        h('span', null, line),
        'Show',
      ),
  );
}

/**
 * A rule that finds fault with a lone step names just the parameter.
 *
 * @type {(failure: Failure, draft: Draft, rules: Description) => Failure}
 */
function located(failure, { steps = [] }, rules) {
  const parameters = steps.length === 1 ? actionOf(steps[0] ?? {}, rules)?.parameters : [];
  if (!parameters?.some(({ id }) => id === failure.path)) return failure;
  return { ...failure, path: `steps[0].${failure.path}`, message: `steps[0].${failure.message}` };
}

/** @param {import('preact').RefObject<HTMLElement | null>} element */
function useInSight(element) {
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true), {
      rootMargin: '0px 0px -120px',
    });
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, []);
  return inSight;
}

/** @param {{work: import('../engine/use-job.js').Work<unknown>}} props */
export function Progress({ work }) {
  if (work.status === 'done') return null;
  const running = work.status === 'running';
  return h(
    'div',
    { class: `progress ${work.status}` },
    running
      ? h('progress', { key: work.progress === undefined, value: work.progress, 'aria-label': 'Progress' })
      : h('span', null, 'Stopped.'),
    h(Button, {
      key: 'button',
      text: running ? 'Stop' : 'Start again',
      look: 'quiet',
      onClick: running ? work.stop : work.restart,
    }),
  );
}

/** @param {{failure: Failure}} props */
function Failed({ failure }) {
  const show = () => {
    const field = document.querySelector('main [aria-invalid=true], .question .problem');
    if (field instanceof HTMLElement) field.focus();
  };
  return h(
    Fragment,
    null,
    h('h2', { class: 'failed' }, FAILURES[failure.kind]),
    h('p', null, failure.message),
    failure.path && h('div', { class: 'row' }, h(Button, { text: 'Show me', onClick: show })),
  );
}
