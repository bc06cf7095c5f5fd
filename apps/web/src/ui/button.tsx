import { Button as BaseButton } from '@base-ui/react/button';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const VARIANTS = {
  primary: 'bg-ink text-surface hover:opacity-85',
  secondary: 'border bg-surface shadow-xs hover:border-line-strong',
  danger: 'bg-bad text-surface hover:opacity-85',
};

type PlainProps = Omit<BaseButton.Props, 'className'>;

export interface ButtonProps extends PlainProps {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
}

export function Button({ variant = 'secondary', icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <BaseButton
      focusableWhenDisabled
      {...props}
      className={clsx(
        'inline-flex h-8 shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md px-3',
        'font-medium whitespace-nowrap transition data-disabled:cursor-default data-disabled:opacity-50',
        VARIANTS[variant],
      )}
    >
      {Icon && <Icon />}
      {children}
    </BaseButton>
  );
}

interface IconButtonProps extends PlainProps {
  label: string;
  icon: LucideIcon;
}

export function IconButton({ label, icon: Icon, ...props }: IconButtonProps): ReactNode {
  return (
    <BaseButton
      aria-label={label}
      title={label}
      {...props}
      className="relative inline-grid size-6 shrink-0 cursor-pointer place-items-center rounded text-muted hover:bg-line hover:text-ink pointer-coarse:size-8"
    >
      <Icon />
    </BaseButton>
  );
}
