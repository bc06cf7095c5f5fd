export { SharedDataLayout as default } from '@/shared-data/shared-data-layout.tsx';
